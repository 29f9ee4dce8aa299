const [MINUS, CAPITAL_A, SMALL_A] = [45, 65, 97];

/**
 * Reads serial and residue numbers that have outgrown their columns. Writers go on in hybrid-36
 * (A0000 follows 99999), in hexadecimal (186a0 follows 99999), or with asterisks, which give NaN.
 */
export class Counter {
  /** Once this is set, even plain digits are hexadecimal. */
  hexadecimal = false;
  private readonly width: number;
  /** The first number that does not fit. */
  private readonly overflow: number;
  /** What the first digit counts in base 36. */
  private readonly place: number;

  constructor(width: number) {
    this.width = width;
    this.overflow = 10 ** width;
    this.place = 36 ** (width - 1);
  }

  read(bytes: Uint8Array, start: number, end: number): number {
    while (start < end && bytes[start] <= 32) start++;
    while (start < end && bytes[end - 1] <= 32) end--;
    const first = bytes[start];
    if (first === MINUS) return end > start + 1 ? -inBase(10, bytes, start + 1, end) : NaN;
    if (start === end) return NaN;
    const full = end - start === this.width;
    if (first >= CAPITAL_A) {
      // Small letters go on where the capitals end.
      const shift = (first < SMALL_A ? -10 : 16) * this.place + this.overflow;
      return full ? inBase(36, bytes, start, end) + shift : NaN;
    }
    const decimal = inBase(10, bytes, start, end);
    const hexadecimal = full ? inBase(16, bytes, start, end) : NaN;
    this.hexadecimal ||= Number.isNaN(decimal) && hexadecimal >= 0;
    return this.hexadecimal && hexadecimal >= this.overflow ? hexadecimal : decimal;
  }
}

/** NaN unless all the bytes are digits of the base. */
function inBase(base: number, bytes: Uint8Array, start: number, end: number): number {
  let value = 0;
  for (let pos = start; pos < end; pos++) {
    const c = bytes[pos];
    const small = c | 32;
    const digit = c <= 57 ? c - 48 : small >= SMALL_A ? small - SMALL_A + 10 : -1;
    if (digit < 0 || digit >= base) return NaN;
    value = value * base + digit;
  }
  return value;
}
