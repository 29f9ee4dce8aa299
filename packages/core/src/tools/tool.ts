import type { ModelHit } from '../input/pick-scene.ts';
import type { Anchor } from '../measure/measurement.ts';
import type { SelectMode } from '../store/viewer-state.ts';

/** The tool in hand, in one viewer. It lasts until the signal that it was made with aborts. */
export interface Tool {
  /** A measurement that is not finished. */
  readonly draft?: readonly Anchor[];
  /** A click, or without an event the Enter key. Returns false to let it select one element. */
  click?(found: ModelHit | null, mode: SelectMode, event?: PointerEvent): boolean;
  /** Any pointer event of the page, for a tool that follows drags. */
  pointer?(event: PointerEvent): void;
  /** Gives up what is in progress. Returns whether anything was. */
  cancel?(): boolean;
  /** The picture or the store has changed. */
  draw?(): void;
}
