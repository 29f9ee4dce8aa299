// Text taken four bytes at a time, as little-endian words: the first byte is the lowest. The
// constants repeat one byte four times, and are written out so that they stay immediate operands.

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Of a word less "0000": a top bit in the first byte that is no digit, and perhaps in later ones. */
export function nonDigits(digits: number): number {
  return ((digits + 0x76767676) | digits) & 0x80808080;
}

/** The number that four digit values spell. */
export function digitsValue(digits: number): number {
  const pairs = (Math.imul(digits, 10) + (digits >>> 8)) & 0x00ff00ff;
  return Math.imul(pairs, 0x640001) >>> 16;
}

/** How many bytes come before the first that has a bit set. */
export function bytesBefore(marks: number): number {
  return (31 - Math.clz32(marks & (0 - marks))) >> 3;
}

/** `Scanner.lineEnd`, for long lines. */
export function lineEndFrom(view: DataView, start: number): number {
  let pos = start;
  for (const last = view.byteLength - 8; pos <= last; pos += 8) {
    const a = view.getInt32(pos, true);
    const b = view.getInt32(pos + 4, true);
    // Whether a byte is below 14.
    if ((((a - 0x0e0e0e0e) & ~a) | ((b - 0x0e0e0e0e) & ~b)) & 0x80808080) break;
  }
  for (let c = view.getUint8(pos); c !== 10 && c !== 13;) c = view.getUint8(++pos);
  return pos;
}
