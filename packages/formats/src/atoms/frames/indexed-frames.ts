import { ReadError } from '../../read-error.ts';
import type { AtomFrame } from '../../types.ts';
import type { AtomContext, AtomFrames } from '../reader.ts';

/** A place between two frames. */
export interface Mark {
  offset: number;
  line: number;
}

/** How to walk a file whose frames follow each other. Both steps leave the cursor at the next. */
export interface Walker<Cursor extends Mark> {
  open(mark: Mark): Cursor;
  /** Nothing if no frame is left. */
  read(cursor: Cursor, index: number): Promise<AtomFrame | undefined>;
  /** Passes a frame as cheaply as can be. False if none is left. */
  skip(cursor: Cursor, index: number): Promise<boolean>;
}

/** One for playing and one for indexing, so that neither fetches its bytes twice. */
const IDLE_CURSORS = 2;

/** Random access to frames, through an index of their starts that grows only as far as needed. */
export class IndexedFrames<Cursor extends Mark> implements AtomFrames {
  private readonly walker: Walker<Cursor>;
  private readonly context: AtomContext;
  /** The last mark is where a further frame would start. */
  private readonly offsets = [0];
  private readonly lines = [1];
  private total = Infinity;
  /** Why the frames end early, if they do. */
  private fault?: ReadError;
  private furthestRead = -1;
  private readonly idle: Cursor[] = [];
  private indexing?: Promise<void>;
  private reading: Promise<unknown> = Promise.resolve();

  constructor(walker: Walker<Cursor>, context: AtomContext) {
    this.walker = walker;
    this.context = context;
  }

  async count(): Promise<number> {
    await this.indexTo(Infinity);
    return this.total;
  }

  async read(index: number): Promise<AtomFrame | undefined> {
    if (this.offsets.length <= index) await this.indexTo(index);
    if (this.fault && index === this.total) throw this.fault;
    if (index >= this.total) return undefined;
    // In turn, because a stream that cannot seek would start again for each overlapping read.
    const frame = this.reading.then(() => this.readMarked(index));
    this.reading = frame.then(forget, forget);
    return frame;
  }

  /** Callers share the steps, so a near frame never waits for a far one to be found. */
  private async indexTo(index: number): Promise<void> {
    while (this.total === Infinity && this.offsets.length <= index) {
      const step = (this.indexing ??= this.indexNext());
      try {
        await step;
      } finally {
        if (this.indexing === step) this.indexing = undefined;
      }
    }
  }

  private async indexNext(): Promise<void> {
    const index = this.offsets.length - 1;
    try {
      if (await this.visit(index, (cursor) => this.walker.skip(cursor, index))) return;
    } catch (error) {
      if (!isDamage(error)) throw error;
      return this.endAt(index, error);
    }
    // Only reading the last frame shows whether it is whole.
    if (this.furthestRead < index - 1) {
      await this.readMarked(index - 1).catch((error) => {
        if (!isDamage(error)) throw error;
      });
    }
    this.endAt(index);
  }

  private async readMarked(index: number): Promise<AtomFrame | undefined> {
    try {
      const frame = await this.visit(index, (cursor) => this.walker.read(cursor, index));
      if (frame) this.furthestRead = Math.max(this.furthestRead, index);
      else this.endAt(index);
      return frame;
    } catch (error) {
      if (index > 0 && isDamage(error) && error.code === 'truncated') this.endAt(index, error);
      throw error;
    }
  }

  private async visit<T>(index: number, step: (cursor: Cursor) => Promise<T>): Promise<T> {
    this.context.assertOpen();
    const offset = this.offsets[index];
    const kept = this.idle.findIndex((other) => other.offset === offset);
    const cursor =
      kept < 0 ? this.walker.open({ offset, line: this.lines[index] }) : this.idle[kept];
    if (kept >= 0 && kept === this.idle.length - 1) this.idle.pop();
    else if (kept >= 0) this.idle.splice(kept, 1);
    const result = await step(cursor);
    if (!result) return result;
    if (this.offsets.length === index + 1) {
      this.offsets.push(cursor.offset);
      this.lines.push(cursor.line);
    }
    if (this.idle.push(cursor) > IDLE_CURSORS) this.idle.shift();
    return result;
  }

  private endAt(total: number, fault?: ReadError): void {
    if (total >= this.total) return;
    this.total = total;
    this.fault = fault;
    if (!fault) return;
    this.context.warn(
      fault.code === 'truncated'
        ? cutFrameWarning(total)
        : `What follows frame ${total} is no frame and was left out (${fault.message}).`,
    );
  }
}

export function cutFrameWarning(whole: number): string {
  return `The last frame is cut off and was left out; whole frames: ${whole}.`;
}

function isDamage(error: unknown): error is ReadError {
  return error instanceof ReadError && error.code !== 'fetch-failed';
}

function forget(): void {}
