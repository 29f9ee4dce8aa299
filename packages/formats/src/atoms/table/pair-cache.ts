const SLOT = 4;

/**
 * Remembers a function of two 32-bit integers whose values are not negative. Short texts are
 * looked up as such pairs, so that no string is made for a row.
 */
export class PairCache {
  /** Open addressing. A slot holds the two keys, then the value plus one, or 0 if it is free. */
  private slots = new Int32Array(16 * SLOT);
  private shift = 28;
  private size = 0;
  private readonly compute: (low: number, high: number) => number;

  constructor(compute: (low: number, high: number) => number) {
    this.compute = compute;
  }

  get(low: number, high: number): number {
    const { slots } = this;
    const at = this.home(low, high);
    const hit = slots[at] === low && slots[at + 1] === high && slots[at + 2] !== 0;
    return hit ? slots[at + 2] - 1 : this.search(low, high);
  }

  private home(low: number, high: number): number {
    return (Math.imul(low ^ Math.imul(high, 0x2c1b3c6d), 0x61c88647) >>> this.shift) * SLOT;
  }

  /** The slot that holds the pair, or the free one where it belongs. */
  private find(low: number, high: number): number {
    const { slots } = this;
    let at = this.home(low, high);
    while (slots[at + 2] !== 0 && (slots[at] !== low || slots[at + 1] !== high)) {
      at = (at + SLOT) & (slots.length - 1);
    }
    return at;
  }

  private search(low: number, high: number): number {
    const stored = this.slots[this.find(low, high) + 2];
    if (stored !== 0) return stored - 1;
    const value = this.compute(low, high);
    if (++this.size * 4 * SLOT > this.slots.length) this.grow();
    this.put(low, high, value + 1);
    return value;
  }

  private put(low: number, high: number, stored: number): void {
    const at = this.find(low, high);
    this.slots[at] = low;
    this.slots[at + 1] = high;
    this.slots[at + 2] = stored;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 4);
    this.shift -= 2;
    for (let at = 0; at < old.length; at += SLOT) {
      if (old[at + 2] !== 0) this.put(old[at], old[at + 1], old[at + 2]);
    }
  }
}
