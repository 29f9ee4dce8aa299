import { viewOf } from '../io/words.ts';
import { ReadError } from '../read-error.ts';

export interface ZipEntry {
  name: string;
  method: number;
  encrypted: boolean;
  crc: number;
  /** Where its stored bytes begin in the archive. */
  start: number;
  storedSize: number;
  size: number;
}

// The signatures and layouts are those of PKWARE's APPNOTE, section 4.3.
const END = 0x06054b50;
const END_64_LOCATOR = 0x07064b50;
const CENTRAL_HEADER = 0x02014b50;
const LOCAL_HEADER = 0x04034b50;
const IN_ZIP_64 = 0xffffffff;

/** Lists an archive from its central directory, zip64 included. */
export function readDirectory(bytes: Uint8Array, file: string): ZipEntry[] {
  const view = viewOf(bytes);
  function damaged(at: number): never {
    throw new ReadError('malformed', 'the zip directory is damaged', {
      file,
      byte: Math.min(at, bytes.length),
    });
  }
  const u16 = (at: number): number =>
    at + 2 <= bytes.length ? view.getUint16(at, true) : damaged(at);
  const u32 = (at: number): number => u16(at) + 2 ** 16 * u16(at + 2);
  const u64 = (at: number): number => u32(at) + 2 ** 32 * u32(at + 4);

  let end = bytes.length - 22;
  const earliest = Math.max(0, end - 0xffff);
  while (end >= earliest && u32(end) !== END) end--;
  if (end < earliest) {
    const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b;
    const reason = isZip
      ? 'the file ends before its zip directory'
      : 'a 3MF file must be a zip archive';
    throw new ReadError(isZip ? 'truncated' : 'malformed', reason, {
      file,
      byte: isZip ? bytes.length : 0,
    });
  }
  const end64 = end >= 20 && u32(end - 20) === END_64_LOCATOR ? u64(end - 12) : undefined;
  const count = end64 === undefined ? u16(end + 10) : u64(end64 + 32);
  let at = end64 === undefined ? u32(end + 16) : u64(end64 + 48);

  const decoder = new TextDecoder();
  const entries: ZipEntry[] = [];
  while (entries.length < count) {
    if (u32(at) !== CENTRAL_HEADER) damaged(at);
    const extras = at + 46 + u16(at + 28);
    const extrasEnd = extras + u16(at + 30);
    // Extra field 1 holds, in this order, those of the three that did not fit.
    let wide = extras;
    while (wide < extrasEnd && u16(wide) !== 1) wide += 4 + u16(wide + 2);
    wide -= 4;
    const [size, storedSize, header] = [24, 20, 42].map((field) =>
      u32(at + field) === IN_ZIP_64 ? u64((wide += 8)) : u32(at + field),
    );
    if (u32(header) !== LOCAL_HEADER) damaged(header);
    const start = header + 30 + u16(header + 26) + u16(header + 28);
    if (start + storedSize > bytes.length) damaged(at);
    const name = decoder.decode(bytes.subarray(at + 46, extras));
    const encrypted = (u16(at + 8) & 1) === 1;
    entries.push({
      name,
      method: u16(at + 10),
      encrypted,
      crc: u32(at + 16),
      start,
      storedSize,
      size,
    });
    at = extrasEnd + u16(at + 32);
  }
  return entries;
}
