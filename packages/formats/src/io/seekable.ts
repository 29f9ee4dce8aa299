/** A one-way stream that has been opened at `start`. */
export interface Pass {
  start: number;
  /** The next bytes, or nothing at the end. */
  next(): Promise<Uint8Array | undefined>;
  cancel(): void;
}

export interface Passes {
  /** Opens at `offset` if it can, else at 0. */
  open(offset: number): Promise<Pass>;
  /** Whether opening at an offset is worth trying. */
  canJump(): boolean;
}

interface Kept {
  start: number;
  bytes: Uint8Array;
}

interface Cursor {
  position: number;
  /** The latest chunks, so that a reader may step back a little. */
  recent: Kept[];
  pass?: Pass;
  pending?: Promise<void>;
}

const PIECE_BYTES = 2 ** 20;
const HEAD_BYTES = 2 * 2 ** 20;
const RECENT_BYTES = 4 * 2 ** 20;
/** Reading through a gap this long is cheaper than a new request. */
const NEAR_BYTES = 2 * 2 ** 20;
const MOST_CURSORS = 3;

/**
 * Gives random access to one-way streams in bounded memory. Several cursors stay open, so that
 * indexing a trajectory and playing it do not make each other start again.
 */
export class Seekable {
  closed = false;
  private readonly passes: Passes;
  private readonly head: Kept[] = [];
  /** The least recently used comes first. */
  private cursors: Cursor[] = [];
  private end = Infinity;

  constructor(passes: Passes, first?: Pass) {
    this.passes = passes;
    if (first) this.cursors.push({ position: 0, recent: [], pass: first });
  }

  /** At most a mebibyte, however much the stream gave at once. */
  async read(offset: number): Promise<Uint8Array> {
    while (offset < this.end) {
      if (this.closed) throw new DOMException('The file was closed.', 'AbortError');
      const kept = this.find(offset);
      if (kept) return kept.bytes.subarray(offset - kept.start).subarray(0, PIECE_BYTES);
      const cursor = this.cursorFor(offset);
      await (cursor.pending ??= this.advance(cursor).finally(() => (cursor.pending = undefined)));
    }
    return new Uint8Array(0);
  }

  close(): void {
    this.closed = true;
    for (const cursor of this.cursors) this.drop(cursor);
  }

  private find(offset: number): Kept | undefined {
    for (const list of [this.head, ...this.cursors.map((cursor) => cursor.recent)]) {
      const kept = list.findLast(({ start }) => start <= offset);
      if (kept && offset < kept.start + kept.bytes.length) return kept;
    }
    return undefined;
  }

  private cursorFor(offset: number): Cursor {
    const jumps = this.passes.canJump();
    const reach = jumps ? NEAR_BYTES : Infinity;
    const [nearest] = this.cursors
      .filter(({ position }) => position <= offset && offset - position <= reach)
      .sort((a, b) => b.position - a.position);
    const cursor = nearest ?? { position: jumps ? offset : 0, recent: [] };
    if (!nearest && this.cursors.length >= MOST_CURSORS) {
      const idle = this.cursors.find(({ pending }) => !pending);
      if (idle) this.drop(idle);
    }
    this.cursors = [...this.cursors.filter((other) => other !== cursor), cursor];
    return cursor;
  }

  private async advance(cursor: Cursor): Promise<void> {
    try {
      if (!cursor.pass) {
        cursor.pass = await this.passes.open(cursor.position);
        cursor.position = cursor.pass.start;
      }
      const bytes = await cursor.pass.next();
      if (this.closed) this.drop(cursor);
      else if (!bytes) this.end = Math.min(this.end, cursor.position);
      else if (bytes.length > 0) this.keep(cursor, bytes);
    } catch (error) {
      this.drop(cursor);
      throw error;
    }
  }

  private keep(cursor: Cursor, bytes: Uint8Array): void {
    const kept = { start: cursor.position, bytes };
    const last = this.head.at(-1);
    const headEnd = last ? last.start + last.bytes.length : 0;
    if (kept.start === headEnd && headEnd < HEAD_BYTES) this.head.push(kept);
    cursor.recent.push(kept);
    cursor.position += bytes.length;
    while (cursor.recent.length > 2 && kept.start - cursor.recent[1].start > RECENT_BYTES) {
      cursor.recent.shift();
    }
  }

  private drop(cursor: Cursor): void {
    cursor.pass?.cancel();
    this.cursors = this.cursors.filter((other) => other !== cursor);
  }
}
