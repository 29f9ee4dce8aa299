/** A whole number of rows in any texture. */
const ROW_WORDS = 4 * 8192;
const PAGE_WORDS = 1 << 22;

function wholeRows(words: number): number {
  return Math.ceil(words / ROW_WORDS) * ROW_WORDS;
}

/** Hands out room for the words of a texture whose size is not known yet, and never copies them. */
export class Pages {
  /** Of all pages together, in words. */
  length = 0;
  readonly #full: Int32Array[] = [];
  #page = new Int32Array();
  #used = 0;

  /** Zeros that end at `length`. */
  take(words: number): Int32Array {
    if (this.#used + words > this.#page.length) {
      const rows = this.#page.subarray(0, wholeRows(this.#used));
      if (rows.length > 0) this.#full.push(rows);
      this.length += rows.length - this.#used;
      // The part that stays unwritten costs no memory.
      this.#page = new Int32Array(Math.max(PAGE_WORDS, wholeRows(words)));
      this.#used = 0;
    }
    this.length += words;
    return this.#page.subarray(this.#used, (this.#used += words));
  }

  /** All but the last are whole rows. */
  finish(): Int32Array[] {
    return [...this.#full, this.#page.subarray(0, this.#used)];
  }
}
