// The coordinate compression of GROMACS (xdr3dfcoord, by Frans van Hoesel). Positions are integers.
// A "large" atom is stored whole; the run of "small" atoms after it holds differences. Three integers
// are packed as the digits of one mixed-radix number, whose bytes come least significant first.
import { viewOf } from '../../io/words.ts';

/** The radix of small atoms, by the number of bits that three of them take. Fixed by the format. */
const RADICES = new Int32Array([
  0, 0, 0, 0, 0, 0, 0, 0, 0, 8, 10, 12, 16, 20, 25, 32, 40, 50, 64, 80, 101, 128, 161, 203, 256,
  322, 406, 512, 645, 812, 1024, 1290, 1625, 2048, 2580, 3250, 4096, 5060, 6501, 8192, 10321, 13003,
  16384, 20642, 26007, 32768, 41285, 52015, 65536, 82570, 104031, 131072, 165140, 208063, 262144,
  330280, 416127, 524287, 660561, 832255, 1048576, 1321122, 1664510, 2097152, 2642245, 3329021,
  4194304, 5284491, 6658042, 8388607, 10568983, 13316085, 16777216,
]);
const FEWEST_SMALL_BITS = 9;
const LIMB = 2 ** 24;
/** More than a large atom and its longest run take, so that no read needs a bound of its own. */
const GROUP_BYTES = 128;

export interface Packing {
  min: number[];
  max: number[];
  smallBits: number;
  /** Å a unit. */
  scale: number;
}

/** From 0 to 24 bits, most significant first, from `bit` bits after `byte` on. */
function bitsAt(view: DataView, byte: number, bit: number, count: number): number {
  return ((view.getInt32(byte + (bit >> 3)) << (bit & 7)) >>> 1) >>> (31 - count);
}

/** The same where their bytes come least significant first; the last may be short. */
function limbAt(view: DataView, byte: number, bit: number, count: number): number {
  const word = view.getInt32(byte + (bit >> 3)) << (bit & 7);
  const whole = count & 24;
  const swapped = (word >>> 24) | ((word >> 8) & 0xff00) | ((word << 8) & 0xff0000);
  return (swapped & ~(-1 << whole)) | ((((word << whole) >>> 1) >>> (31 - (count & 7))) << whole);
}

/** The digits of a large atom or a small one that is too long for a double. */
const digits = new Int32Array(3);

function readLong(
  view: DataView,
  byte: number,
  bit: number,
  count: number,
  radixY: number,
  radixZ: number,
): void {
  const high = limbAt(view, byte, bit + 24, 24) + limbAt(view, byte, bit + 48, count - 48) * LIMB;
  const highQuotient = Math.floor(high / radixZ);
  const rest = (high - highQuotient * radixZ) * LIMB + limbAt(view, byte, bit, 24);
  const lowQuotient = Math.floor(rest / radixZ);
  const xy = highQuotient * LIMB + lowQuotient;
  digits[0] = Math.floor(xy / radixY);
  digits[1] = xy - digits[0] * radixY;
  digits[2] = rest - lowQuotient * radixZ;
}

/** Where an axis spans 2²⁴ units or more, each has bits of its own. Gives the bit after them. */
function readApart(view: DataView, byte: number, bit: number, widths: Int32Array): number {
  for (let axis = 0; axis < 3; axis++) {
    const count = widths[axis];
    const high = count >> 1;
    digits[axis] =
      (bitsAt(view, byte, bit, high) << (count - high)) |
      bitsAt(view, byte, bit + high, count - high);
    bit += count;
  }
  return bit;
}

function bitLength(value: number | bigint): number {
  return value.toString(2).length;
}

/** Fills `out` with positions. False where the bytes do not hold that many atoms. */
export function decompress(bytes: Uint8Array, packing: Packing, out: Float32Array): boolean {
  const { scale, min, max, smallBits } = packing;
  const sizes = Float64Array.from(max, (most, axis) => most - min[axis] + 1);
  if (sizes.some((size) => size < 1)) return false;
  const product = sizes.reduce((sum, size) => sum * BigInt(size), 1n);
  const largeBits = sizes.some((size) => size >= LIMB) ? 0 : bitLength(product);
  const padded = new Uint8Array(bytes.length + GROUP_BYTES);
  padded.set(bytes);
  return unpack(viewOf(padded), Int32Array.from(min), sizes, largeBits, smallBits, scale, out);
}

/** It takes only arrays and numbers, as `scanPlain` explains. `largeBits` is 0 for axes apart. */
function unpack(
  view: DataView,
  min: Int32Array,
  sizes: Float64Array,
  largeBits: number,
  smallBits: number,
  scale: number,
  out: Float32Array,
): boolean {
  const widths = Int32Array.from(sizes, (size) => Math.min(32, bitLength(size)));
  const length = view.byteLength - GROUP_BYTES;
  let byte = 0,
    bit = 0,
    run = 0,
    change = 0,
    x = 0,
    y = 0,
    z = 0;
  // `member` is 0 for a large atom, then counts the values of its run.
  for (let at = 0, member = 0; at < out.length;) {
    const large = member === 0;
    const count = large ? largeBits : smallBits;
    const radixY = large ? sizes[1] : RADICES[smallBits];
    const radixZ = large ? sizes[2] : radixY;
    let dx, dy, dz;
    if (count > 0 && count <= 48) {
      let value = limbAt(view, byte, bit, Math.min(count, 24));
      if (count > 24) value += limbAt(view, byte, bit + 24, count - 24) * LIMB;
      const xy = Math.floor(value / radixZ);
      dx = (value / (radixY * radixZ)) | 0;
      dy = (xy - dx * radixY) | 0;
      dz = (value - xy * radixZ) | 0;
    } else {
      if (count > 0) readLong(view, byte, bit, count, radixY, radixZ);
      else bit = readApart(view, byte, bit, widths);
      dx = digits[0];
      dy = digits[1];
      dz = digits[2];
    }
    bit = (bit + count) | 0;

    // The writer swaps a run's first two atoms, which suits water: the large atom is the second.
    let to = at;
    if (large) {
      x = (dx + min[0]) | 0;
      y = (dy + min[1]) | 0;
      z = (dz + min[2]) | 0;
      const code = bitsAt(view, byte, bit++, 6) - 32;
      change = 0;
      if (code >= 0) {
        bit += 5;
        run = code - (code % 3);
        change = (code % 3) - 1;
      }
      if (run > 0) {
        if (at + 3 + run > out.length) return false;
        if (smallBits < FEWEST_SMALL_BITS || smallBits >= RADICES.length) return false;
        to += 3;
      }
    } else {
      const half = radixY >> 1;
      x = (x + dx - half) | 0;
      y = (y + dy - half) | 0;
      z = (z + dz - half) | 0;
      if (member > 3) to += member;
    }
    out[to] = x * scale;
    out[to + 1] = y * scale;
    out[to + 2] = z * scale;

    if ((member += 3) <= run) continue;
    at += member;
    member = 0;
    smallBits += change;
    if ((byte += bit >> 3) > length) return false;
    bit &= 7;
  }
  return true;
}
