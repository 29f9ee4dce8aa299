/** A bit for each of `count` rows, set for those listed. */
export function bitsOf(rows: Uint32Array, count: number): Uint32Array {
  const bits = new Uint32Array(Math.ceil(count / 32));
  // Rows rise, so a word is built in a register and never read back.
  for (let i = 0, last = -1, word = 0; i < rows.length; i++) {
    const at = rows[i] >>> 5;
    bits[at] = word = (word & -Number(at === last)) | (1 << rows[i]);
    last = at;
  }
  return bits;
}

export function hasBit(bits: Uint32Array, row: number): boolean {
  return (bits[row >>> 5] & (1 << row)) !== 0;
}
