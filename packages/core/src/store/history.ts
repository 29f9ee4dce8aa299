import { BLOCK_SIZE } from '../selection/index-set.ts';
import type { ViewerData } from './viewer-state.ts';

/** What undo covers. */
export type Marks = Pick<ViewerData, 'selection' | 'labels'>;

const MAX_STEPS = 1000;
const MAX_BYTES = 128 * 2 ** 20;

function blocksOf({ selection, labels }: Marks): (Uint32Array | undefined)[] {
  return [selection, ...labels.map((label) => label.members)]
    .flatMap((sets) => Object.values(sets))
    .flatMap((set) => set.blocks);
}

interface Step {
  marks: Marks;
  /** Of the blocks that the state after this one does not share. */
  bytes: number;
}

function stepBetween(marks: Marks, next: Marks): Step {
  const shared = new Set(blocksOf(next)).add(undefined);
  const own = new Set(blocksOf(marks).filter((block) => !shared.has(block)));
  return { marks, bytes: (own.size * BLOCK_SIZE) / 8 };
}

/** Undo and redo in bounded memory: the oldest steps go first, and the last one always stays. */
export class History {
  past: Step[] = [];
  future: Step[] = [];

  record(before: Marks, after: Marks): void {
    this.future = [];
    this.past.push(stepBetween(before, after));
    let bytes = this.past.reduce((sum, step) => sum + step.bytes, 0);
    while (this.past.length > MAX_STEPS || (bytes > MAX_BYTES && this.past.length > 1)) {
      bytes -= this.past.shift()!.bytes;
    }
  }

  /** Returns the marks to show, if there is a step that way. */
  travel(way: 'undo' | 'redo', current: Marks): Marks | undefined {
    const [from, to] = way === 'undo' ? [this.past, this.future] : [this.future, this.past];
    const step = from.pop();
    if (step) to.push(stepBetween(current, step.marks));
    return step?.marks;
  }

  /** Rewrites every step, when the indices in them have come to mean something else. */
  rewrite(change: (marks: Marks) => Marks): void {
    for (const step of [...this.past, ...this.future]) step.marks = change(step.marks);
  }
}
