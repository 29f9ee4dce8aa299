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
  const pairs = (Math.imul(digits, 0xa01) >>> 8) & 0x00ff00ff;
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

/** Counts the lines from `first` on that lack the byte `mark`, and gives where the next one starts. */
export function linesBefore(
  view: DataView,
  first: number,
  mark: number,
): { lines: number; start: number } {
  const marks = Math.imul(mark, 0x01010101);
  const end = view.byteLength | 0;
  let lines = 0;
  let start = first;
  for (let pos = first | 0; pos < end; pos = (pos + 1) | 0) {
    for (; pos < end - 4; pos = (pos + 4) | 0) {
      const word = view.getInt32(pos, true);
      // Whether a byte is below 14, or is the mark.
      const hits = ((word - 0x0e0e0e0e) | ((word ^ marks) - 0x01010101)) & ~word & 0x80808080;
      if (hits === 0) continue;
      pos = (pos + bytesBefore(hits)) | 0;
      break;
    }
    const c = view.getUint8(pos);
    if (c === mark) break;
    if (c === 10 || (c === 13 && (pos + 1 === end || view.getUint8(pos + 1) !== 10))) {
      lines++;
      start = pos + 1;
    }
  }
  return { lines, start };
}
