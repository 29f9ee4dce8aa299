import type { Model } from '../model/model.ts';
import { IndexSet } from '../selection/index-set.ts';
import { busyWith, whenIdle } from '../store/busy.ts';
import { linksOf } from '../store/links.ts';
import type { Move } from '../store/move-marks.ts';
import { combine, editMarks } from '../store/selection-actions.ts';
import type { SelectMode, ViewerStore } from '../store/viewer-state.ts';
import { JobQueue } from '../workers/job-queue.ts';

const queues = new WeakMap<ViewerStore, JobQueue>();

/** Runs a store's tools one after another. */
export function inTurn<Result>(store: ViewerStore, task: () => Promise<Result>): Promise<Result> {
  if (!queues.has(store)) queues.set(store, new JobQueue());
  return busyWith(store, queues.get(store)!.run(task));
}

/** One gesture or command: however many steps it takes, it is one step of undo. */
export class Stroke {
  readonly #store: ViewerStore;
  readonly #models: readonly Model[];
  readonly #mode: SelectMode;
  /** By object id: the selection before the stroke, and all that the stroke has taken. */
  readonly #sets = new Map<string, { before: IndexSet; taken: IndexSet }>();
  /** How rows have moved since the present step began, as they do while a trajectory plays. */
  #moves: [id: string, move: Move][] = [];
  #cancelled = false;

  constructor(store: ViewerStore, models: readonly Model[], mode: SelectMode) {
    this.#store = store;
    this.#models = models;
    this.#mode = mode;
    linksOf(store).rowFollowers.add(this.#follow);
  }

  /** Adds what `find` gives for each model. */
  step(find: (model: Model) => Promise<IndexSet>): Promise<void> {
    const engines = this.#models.map((model) => model.engine);
    const replaced = (n: number): boolean => this.#models[n].engine !== engines[n];
    return inTurn(this.#store, async () => {
      if (this.#cancelled) return;
      this.#moves = [];
      const found = await Promise.all(
        this.#models.map(async (model, n) => {
          try {
            return replaced(n) ? IndexSet.empty : await find(model);
          } catch (error) {
            if (replaced(n)) return IndexSet.empty;
            throw error;
          }
        }),
      );
      if (this.#cancelled) return;
      this.#models.forEach((model, n) =>
        replaced(n) ? this.#sets.delete(model.objectId) : this.#take(model, found[n]),
      );
      this.#show();
    });
  }

  /** A stroke of one step. */
  async only(find: (model: Model) => Promise<IndexSet>): Promise<void> {
    try {
      await this.step(find);
    } finally {
      this.#release();
    }
  }

  end(): void {
    whenIdle(this.#store, this.#release);
  }

  /** Puts back the selection as it was, and leaves no undo step. */
  cancel(): void {
    this.#cancelled = true;
    this.#release();
    if (this.#sets.size > 0) this.#show();
  }

  readonly #release = (): void => void linksOf(this.#store).rowFollowers.delete(this.#follow);

  readonly #follow = (id: string, move: Move): void => {
    this.#moves.push([id, move]);
    const sets = this.#sets.get(id);
    if (sets) this.#sets.set(id, { before: move(sets.before), taken: move(sets.taken) });
  };

  #take({ objectId: id, selection }: Model, found: IndexSet): void {
    const rows = this.#moves.reduce((set, [of, move]) => (of === id ? move(set) : set), found);
    const { before = selection, taken = IndexSet.empty } = this.#sets.get(id) ?? {};
    this.#sets.set(id, { before, taken: taken.union(rows) });
  }

  #show(): void {
    const selection = { ...this.#store.getState().selection };
    for (const [id, { before, taken }] of this.#sets) {
      selection[id] = this.#cancelled ? before : combine(before, taken, this.#mode);
    }
    editMarks(this.#store, { selection }, this);
  }
}
