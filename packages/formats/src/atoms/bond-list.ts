import { Growable } from '../io/growable.ts';
import type { Bonds } from '../types.ts';

/** The order that stands for an aromatic bond, as in MOL files. */
export const AROMATIC = 4;

export class BondList {
  private readonly pairs: Growable<Uint32Array>;
  private readonly orders: Growable<Uint8Array>;

  constructor(expected = 8) {
    this.pairs = new Growable(Uint32Array, 2 * expected);
    this.orders = new Growable(Uint8Array, expected);
  }

  add(a: number, b: number, order = 1): void {
    this.pairs.push(a);
    this.pairs.push(b);
    this.orders.push(order);
  }

  /** Nothing where the file states no bond and does not claim to state them all. */
  finish(complete: boolean): Bonds | undefined {
    if (!complete && this.orders.length === 0) return undefined;
    return { pairs: this.pairs.finish(), orders: this.orders.finish(), complete };
  }
}
