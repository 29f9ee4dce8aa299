// The coordinate compression of GROMACS (xdr3dfcoord, by Frans van Hoesel). Positions are integers.
// A "large" atom is stored whole; the run of "small" atoms after it holds differences. Three integers
// are packed as the digits of one mixed-radix number, whose bytes come least significant first.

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

export interface Packing {
  min: number[];
  max: number[];
  smallBits: number;
  /** Å a unit. */
  scale: number;
}

class BitReader {
  byte = 0;
  private bit = 0;
  /** The digits of the last triple. */
  x = 0;
  y = 0;
  z = 0;
  private readonly view: DataView;
  private readonly lastWord: number;

  constructor(bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.lastWord = bytes.length - 4;
  }

  /** From 1 to 24 bits, most significant first. Past the end they are zeros. */
  bits(count: number): number {
    const { byte, bit } = this;
    const word = byte <= this.lastWord ? this.view.getInt32(byte) : this.tail();
    this.byte = byte + ((bit + count) >> 3);
    this.bit = (bit + count) & 7;
    return (word << bit) >>> (32 - count);
  }

  private tail(): number {
    const missing = this.byte - this.lastWord;
    return missing < 4 && this.lastWord >= 0
      ? this.view.getInt32(this.lastWord) << (8 * missing)
      : 0;
  }

  wide(count: number): number {
    return count > 16 ? this.bits(count - 16) * 65536 + this.bits(16) : this.bits(count);
  }

  /** From 1 to 24 bits whose bytes come least significant first; the last may be short. */
  private limb(count: number): number {
    const value = this.bits(count);
    if (count <= 8) return value;
    if (count <= 16) return (value >> (count - 8)) | ((value & ((1 << (count - 8)) - 1)) << 8);
    const rest = count - 16;
    return (
      (value >> (rest + 8)) | (((value >> rest) & 255) << 8) | ((value & ((1 << rest) - 1)) << 16)
    );
  }

  triple(count: number, radixY: number, radixZ: number): void {
    let xy: number;
    if (count <= 48) {
      const low = this.limb(count < 24 ? count : 24);
      const value = count > 24 ? low + this.limb(count - 24) * LIMB : low;
      xy = Math.floor(value / radixZ);
      this.z = (value - xy * radixZ) | 0;
    } else {
      // Too long for a double: long division in two steps.
      const low = this.limb(24);
      const high = this.limb(24) + this.limb(count - 48) * LIMB;
      const highQuotient = Math.floor(high / radixZ);
      const rest = (high - highQuotient * radixZ) * LIMB + low;
      const lowQuotient = Math.floor(rest / radixZ);
      this.z = (rest - lowQuotient * radixZ) | 0;
      xy = highQuotient * LIMB + lowQuotient;
    }
    const x = Math.floor(xy / radixY);
    this.y = (xy - x * radixY) | 0;
    this.x = x | 0;
  }
}

function bitLength(value: number | bigint): number {
  return value.toString(2).length;
}

/** Fills `out` with positions. False where the bytes do not hold that many atoms. */
export function decompress(bytes: Uint8Array, packing: Packing, out: Float32Array): boolean {
  const { scale, min, max } = packing;
  const [minX, minY, minZ] = min;
  const sizes = max.map((most, axis) => most - min[axis] + 1);
  if (sizes.some((size) => size < 1)) return false;
  const [, sizeY, sizeZ] = sizes;
  const [bitsX, bitsY, bitsZ] = sizes.map(bitLength);
  const separate = sizes.some((size) => size >= LIMB);
  const largeBits = bitLength(sizes.reduce((product, size) => product * BigInt(size), 1n));
  const reader = new BitReader(bytes);
  let { smallBits } = packing;
  let run = 0;

  for (let at = 0; at < out.length;) {
    if (separate) {
      reader.x = reader.wide(bitsX) | 0;
      reader.y = reader.wide(bitsY) | 0;
      reader.z = reader.wide(bitsZ) | 0;
    } else reader.triple(largeBits, sizeY, sizeZ);
    let x = (reader.x + minX) | 0;
    let y = (reader.y + minY) | 0;
    let z = (reader.z + minZ) | 0;
    let change = 0;
    if (reader.bits(1)) {
      const code = reader.bits(5);
      run = code - (code % 3);
      change = (code % 3) - 1;
    }
    const end = at + 3 + run;
    if (end > out.length || reader.byte > bytes.length) return false;
    if (run > 0 && (smallBits < FEWEST_SMALL_BITS || smallBits >= RADICES.length)) return false;

    // The writer swaps a run's first two atoms, which suits water: the large atom is the second.
    const large = run > 0 ? at + 3 : at;
    out[large] = x * scale;
    out[large + 1] = y * scale;
    out[large + 2] = z * scale;
    for (let small = 0; small < run; small += 3) {
      const radix = RADICES[smallBits];
      reader.triple(smallBits, radix, radix);
      x += reader.x - (radix >> 1);
      y += reader.y - (radix >> 1);
      z += reader.z - (radix >> 1);
      const to = small === 0 ? at : at + 3 + small;
      out[to] = x * scale;
      out[to + 1] = y * scale;
      out[to + 2] = z * scale;
    }
    at = end;
    smallBits += change;
  }
  return reader.byte <= bytes.length;
}
