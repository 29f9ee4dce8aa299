import type {
  IndexSet,
  ModelEvents,
  ModelHandle,
  ObjectSettings,
  ReadSettings,
} from '@facetry/core';
import type { Source } from '@facetry/formats';
import type { ReactNode, Ref } from 'react';

/** What `onXChange` reports for a request to reset these. For other settings it is `undefined`. */
export const RESETS = {
  visible: true,
  position: [0, 0, 0],
  rotation: [0, 0, 0],
  scale: 1,
  material: {},
  hiddenParts: [],
  isolatedParts: [],
  representation: 'spacefill',
  filter: '',
  frame: 0,
  playing: false,
} satisfies ObjectSettings;

/** For each setting `x`: the prop controls it, `defaultX` seeds it, `onXChange` reports requests. */
export type Controllable<Settings> = Settings & {
  [K in keyof Settings & string as `default${Capitalize<K>}`]?: Settings[K];
} & {
  [K in keyof Settings & string as `on${Capitalize<K>}Change`]?: (
    value: K extends keyof typeof RESETS ? NonNullable<Settings[K]> : Settings[K],
  ) => void;
};

/** The props of both `<PickableMesh>` and `<AtomCloud>`, besides their settings. */
export interface ModelProps extends ModelEvents {
  /** Its key in the store's `objects` and `selection`. Default: a generated one. */
  id?: string;
  /** A URL, a file or its bytes, or a list of a model and its side files. */
  src?: Source | readonly Source[] | null;
  /** How to read `src`. */
  readOptions?: ReadSettings;
  /** Controls the selection. */
  selection?: Iterable<number>;
  /** The selection to start with. */
  defaultSelection?: Iterable<number>;
  /** A click, a tool, an undo or `select` asks for this selection. */
  onSelectionChange?(selection: IndexSet): void;
  /** Reads its data, and queries or moves atoms. */
  ref?: Ref<ModelHandle>;
  /** Fiber children, placed in the model's own coordinates. */
  children?: ReactNode;
}
