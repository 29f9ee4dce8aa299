import { viewOf } from './words.ts';

let table: Int32Array | undefined;

/** Four tables of 256, so that four bytes take one step. */
function makeTable(): Int32Array {
  const made = new Int32Array(1024);
  for (let i = 0; i < 1024; i++) {
    let crc = i < 256 ? i : made[i - 256];
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
    made[i] = crc;
  }
  return made;
}

/** Continues gzip's checksum, which starts at 0, as a signed integer. */
export function crc32(bytes: Uint8Array, before: number): number {
  const t = (table ??= makeTable());
  const view = viewOf(bytes);
  let crc = ~before;
  let i = 0;
  for (; i + 4 <= bytes.length; i += 4) {
    crc ^= view.getInt32(i, true);
    crc =
      t[768 + (crc & 255)] ^
      t[512 + ((crc >>> 8) & 255)] ^
      t[256 + ((crc >>> 16) & 255)] ^
      t[crc >>> 24];
  }
  for (; i < bytes.length; i++) crc = (crc >>> 8) ^ t[(crc ^ bytes[i]) & 255];
  return ~crc;
}
