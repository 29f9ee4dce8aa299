import type { NumberColumn } from '../types.ts';

/** A typed array that is filled from the front and grows by doubling. */
export class Growable<T extends NumberColumn> {
  /** Replaced whenever it grows, so fetch it again after `reserve`. */
  array: T;
  length = 0;
  /** The array's length. Asking the array is slow in code that meets so many kinds of them. */
  private capacity: number;
  private readonly Type: new (length: number) => T;

  constructor(Type: new (length: number) => T, capacity = 16) {
    this.Type = Type;
    this.array = new Type(capacity);
    this.capacity = this.array.length;
  }

  /** Makes room for `extra` more values and gives the array. Hot loops should write to that. */
  reserve(extra: number): T {
    if (this.length + extra > this.capacity) this.grow(this.length + extra);
    return this.array;
  }

  push(value: number): void {
    this.reserve(1)[this.length++] = value;
  }

  push3(a: number, b: number, c: number): void {
    const array = this.reserve(3);
    const at = this.length;
    array[at] = a;
    array[at + 1] = b;
    array[at + 2] = c;
    this.length = at + 3;
  }

  /** Appends `value` until there are `length` values. */
  padTo(length: number, value: number): void {
    if (length <= this.length) return;
    this.reserve(length - this.length).fill(value, this.length, length);
    this.length = length;
  }

  append(values: ArrayLike<number>): void {
    this.reserve(values.length).set(values, this.length);
    this.length += values.length;
  }

  /** The values, in an array that owns exactly its buffer and so can be transferred. */
  finish(): T {
    return this.length === this.array.length ? this.array : (this.array.slice(0, this.length) as T);
  }

  private grow(needed: number): void {
    const larger = new this.Type(Math.max(needed, this.array.length * 2));
    larger.set(this.array.subarray(0, this.length));
    this.array = larger;
    this.capacity = larger.length;
  }
}

export function concatBytes(pieces: Uint8Array[]): Uint8Array {
  if (pieces.length === 1) return pieces[0];
  const joined = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    joined.set(piece, at);
    at += piece.length;
  }
  return joined;
}
