import { concatBytes } from './growable.ts';
import type { Input } from './input.ts';
import { viewOf } from './words.ts';

/** Reads binary records in order. Only a record that straddles two chunks is copied. */
export class RecordReader {
  /** Holds the unread bytes at hand, from `pos` on. */
  view: DataView = new DataView(new ArrayBuffer(0));
  pos = 0;
  private viewOffset: number;
  private held?: Uint8Array;
  private readonly chunks: AsyncGenerator<Uint8Array, void>;

  constructor(input: Input, offset: number) {
    this.viewOffset = offset;
    this.chunks = input.chunks(offset);
  }

  get available(): number {
    return this.view.byteLength - this.pos;
  }

  /** The file offset of `pos`. */
  get offset(): number {
    return this.viewOffset + this.pos;
  }

  /** Puts at least `length` bytes at hand. False if the file ends first. */
  async need(length: number): Promise<boolean> {
    let have = this.available;
    if (have >= length) return true;
    const { buffer, byteOffset } = this.view;
    const pieces = have > 0 ? [new Uint8Array(buffer, byteOffset + this.pos, have)] : [];
    while (have < length) {
      const chunk = this.held ?? (await this.chunks.next()).value;
      if (!chunk) break;
      const taken = have === 0 ? chunk : chunk.subarray(0, length - have);
      this.held = taken.length < chunk.length ? chunk.subarray(taken.length) : undefined;
      pieces.push(taken);
      have += taken.length;
    }
    const bytes = concatBytes(pieces);
    this.viewOffset += this.pos;
    this.view = viewOf(bytes);
    this.pos = 0;
    return have >= length;
  }
}
