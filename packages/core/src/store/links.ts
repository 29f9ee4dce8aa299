import type { LengthUnit, Vec3 } from '@facetry/formats';
import type { CameraState } from '../camera/camera-state.ts';
import type { StandardView } from '../camera/standard-views.ts';
import type { Measurement } from '../measure/measurement.ts';
import type { Model } from '../model/model.ts';
import type { IndexSet } from '../selection/index-set.ts';
import type { ViewerHandle } from '../viewer/viewer-handle.ts';
import { History } from './history.ts';
import type { Move } from './move-marks.ts';
import type { Label, ViewerStore } from './viewer-state.ts';

/** A component's side of the settings of one object. `'selection'` counts as a setting here. */
export interface Binding {
  readonly id: string;
  controls(key: string): boolean;
  /** The value of its `defaultX` prop. */
  seed?(key: string): unknown;
  notify(key: string, value: unknown): void;
}

/** The marks of a model that another has replaced. */
export interface SetAside {
  id: string;
  fingerprint: string;
  unit?: LengthUnit;
  /** The frame whose rows the indices count. */
  frame?: number;
  selection: IndexSet;
  labels: readonly Label[];
  measurements: readonly Measurement[];
}

/** How a model was shown when marks were made on it. */
export interface MarkContext extends Partial<Pick<SetAside, 'unit' | 'frame' | 'selection'>> {
  /** They were restored while the model was on show, so the undo steps count in its present rows. */
  overShown?: boolean;
}

let created = 0;

/** What belongs to a store but is not plain data, or is no business of outside UI. */
class Links {
  /** Tells this store from others, as a React key. */
  readonly key = ++created;
  readonly bindings = new Set<Binding>();
  readonly models = new Set<Model>();
  /** By object id: the model that has just been unmounted, and whose entry is about to go. */
  readonly leaving = new Map<string, Model>();
  readonly viewers = new Set<ViewerHandle>();
  readonly history = new History();
  /** By object id: the fingerprint of the model that its selection and labels were made on. */
  readonly markedOn = new Map<string, string>();
  /** Objects whose selection was given while they loaded, and so is meant for what is coming. */
  readonly selectedAhead = new Set<string>();
  /** By `shelfKey`. They come back if that model does. */
  readonly shelf = new Map<string, SetAside>();
  /** Objects whose model has pushed another's marks aside. */
  readonly warnedOfSetAside = new Set<string>();
  /** By object id: what its marks wait for, until their model shows that frame. */
  readonly awaited = new Map<string, MarkContext>();
  /** Told when an object's elements move to other rows. */
  readonly rowFollowers = new Set<(id: string, move: Move) => void>();
  /** Told when a model has changed in a way that the store may not show, such as its positions. */
  readonly modelWatchers = new Set<() => void>();
  /** How many tool calls are still at work. */
  jobs = 0;
  /** While the store's camera is this very object, nobody has chosen a view. */
  automaticCamera?: CameraState;
  /** Where `setView` asked to look from while there was nothing to see. */
  openingView?: StandardView | Vec3;
  /** The fingerprint of the model that the view was last chosen for. */
  framed?: string;
}

const all = new WeakMap<ViewerStore, Links>();

export function linksOf(store: ViewerStore): Links {
  if (!all.has(store)) all.set(store, new Links());
  return all.get(store)!;
}
