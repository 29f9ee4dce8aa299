import { BLOCK_SIZE, IndexSet, type Block } from '../selection/index-set.ts';
import { sameValue } from './same-value.ts';
import type { Label, Selection, ViewerData } from './viewer-state.ts';

/** What undo covers. */
export type Marks = Pick<ViewerData, 'selection' | 'labels' | 'measurements'>;

const MAX_STEPS = 1000;
const MAX_BYTES = 128 * 2 ** 20;

export function marksOf({ selection, labels, measurements }: Marks): Marks {
  return { selection, labels, measurements };
}

function sameSets(a: Selection, b: Selection): boolean {
  return Object.keys({ ...a, ...b }).every((id) =>
    (a[id] ?? IndexSet.empty).equals(b[id] ?? IndexSet.empty),
  );
}

function sameLabel(a: Label, b: Label): boolean {
  return a === b || (a.name === b.name && a.color === b.color && sameSets(a.members, b.members));
}

function sameMarks(a: Marks, b: Marks): boolean {
  return (
    sameSets(a.selection, b.selection) &&
    a.labels.length === b.labels.length &&
    a.labels.every((label, n) => sameLabel(label, b.labels[n])) &&
    sameValue(a.measurements, b.measurements)
  );
}

function blocksOf({ selection, labels }: Marks): Block[] {
  return [selection, ...labels.map((label) => label.members)]
    .flatMap((sets) => Object.values(sets))
    .flatMap((set) => set.blocks);
}

interface Step {
  marks: Marks;
  /** Of the blocks that the state after this one does not share. */
  bytes: number;
  /** Later edits of the same stroke join this step. */
  stroke?: object;
}

function stepBetween(marks: Marks, next: Marks, stroke?: object): Step {
  const shared = new Set(blocksOf(next)).add(undefined);
  const own = new Set(blocksOf(marks).filter((block) => !shared.has(block)));
  return { marks, bytes: (own.size * BLOCK_SIZE) / 8, stroke };
}

/**
 * Undo and redo in bounded memory: the oldest steps go first, and the last one always stays.
 * A controlled selection changes late, or never, so an edit becomes a step only once it shows.
 */
export class History {
  past: Step[] = [];
  future: Step[] = [];
  #asked?: Pick<Step, 'marks' | 'stroke'>;
  /** Where an undo or redo that has not shown yet leads. */
  #heading?: Marks;

  /** An edit of these marks is about to be requested. */
  expect(marks: Marks, stroke?: object): void {
    this.#asked = { marks, stroke };
    this.#heading = undefined;
  }

  /** The store now holds these marks. */
  observe(current: Marks): void {
    if (this.#heading && sameMarks(this.#heading, current)) this.#heading = undefined;
    if (!this.#asked || sameMarks(this.#asked.marks, current)) return;
    const { marks, stroke } = this.#asked;
    const joined = stroke && this.past.at(-1)?.stroke === stroke ? this.past.pop() : undefined;
    this.#asked = undefined;
    this.future = [];
    const step = stepBetween(joined?.marks ?? marks, current, stroke);
    if (!sameMarks(step.marks, current)) this.past.push(step);
    let bytes = this.past.reduce((sum, it) => sum + it.bytes, 0);
    while (this.past.length > MAX_STEPS || (bytes > MAX_BYTES && this.past.length > 1)) {
      bytes -= this.past.shift()!.bytes;
    }
  }

  /** Returns the marks to show, if there is a step that way. */
  travel(way: 'undo' | 'redo', current: Marks): Marks | undefined {
    const [from, to] = way === 'undo' ? [this.past, this.future] : [this.future, this.past];
    const step = from.pop();
    if (!step) return undefined;
    to.push(stepBetween(this.#heading ?? current, step.marks));
    this.#asked = undefined;
    return (this.#heading = step.marks);
  }

  /** Forgets every step, and any edit that is still on its way to becoming one. */
  clear(): void {
    [this.past, this.future] = [[], []];
    this.#asked = this.#heading = undefined;
  }

  /** Rewrites every step, when the indices in them have come to mean something else. */
  rewrite(change: (marks: Marks) => Marks): void {
    this.#asked = this.#heading = undefined;
    for (const step of [...this.past, ...this.future]) step.marks = change(step.marks);
  }

  /** Drops the steps that a rewrite has left with nothing to change. */
  prune(current: Marks): void {
    const telling = (steps: Step[]): Step[] =>
      steps.filter((step, n) => !sameMarks(step.marks, steps[n + 1]?.marks ?? current));
    [this.past, this.future] = [telling(this.past), telling(this.future)];
  }
}
