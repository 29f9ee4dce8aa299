const SLOT = 4;

/** The slot that holds the pair, or the free one where it belongs. */
function find(slots: Int32Array, low: number, high: number): number {
  const hash = Math.imul(low ^ Math.imul(high, 0x2c1b3c6d), 0x61c88647);
  let at = (hash >>> (Math.clz32(slots.length) + 3)) << 2;
  while ((slots[at] !== low || slots[at + 1] !== high) && slots[at + 2] !== 0) {
    at = (at + SLOT) & (slots.length - 1);
  }
  return at;
}

/** What a cache's `slots` hold for a pair, or -1. For loops that take only arrays. */
export function cached(slots: Int32Array, low: number, high: number): number {
  return slots[find(slots, low, high) + 2] - 1;
}

/**
 * Remembers a function of two 32-bit integers whose values are not negative. Short texts are
 * looked up as such pairs, so that no string is made for a row.
 */
export class PairCache {
  /** Open addressing. A slot holds the two keys, then the value plus one, or 0 if it is free. */
  slots = new Int32Array(16 * SLOT);
  private size = 0;
  private readonly compute: (low: number, high: number) => number;

  constructor(compute: (low: number, high: number) => number) {
    this.compute = compute;
  }

  get(low: number, high: number): number {
    const known = cached(this.slots, low, high);
    if (known >= 0) return known;
    const value = this.compute(low, high);
    if (++this.size * 4 * SLOT > this.slots.length) this.grow();
    this.put(low, high, value + 1);
    return value;
  }

  private put(low: number, high: number, stored: number): void {
    const at = find(this.slots, low, high);
    this.slots[at] = low;
    this.slots[at + 1] = high;
    this.slots[at + 2] = stored;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 4);
    for (let at = 0; at < old.length; at += SLOT) {
      if (old[at + 2] !== 0) this.put(old[at], old[at + 1], old[at + 2]);
    }
  }
}
