import type { AtomSceneName } from '../scenes/catalogue.ts';
import type { Bounds, Viewpoint } from './views.ts';

/** What one page shows: atoms made in the page, or a file that the server holds. */
export interface Subject {
  atoms?: { scene: AtomSceneName; count: number };
  file?: string;
  /** Needed where `atoms` cannot tell them. */
  bounds?: Bounds;
  /** Frames in the trajectory; Facetry reads them from `file`, and peers are handed arrays. */
  frames?: number;
  /** Whether atoms are drawn as balls and sticks. */
  sticks?: boolean;
  quality: 'exact' | 'auto';
}

export type Probe =
  | Viewpoint
  | 'first picture'
  | 'longest task'
  | 'step'
  | 'pick'
  | 'hover'
  | 'main memory'
  | 'GPU memory';

export interface Shot {
  png: string;
  /** Which cells of a coarse grid show the model. */
  silhouette: boolean[];
}

/** What the runner can ask of a page, in this order. */
export interface BenchPage {
  prepare(subject: Subject, probes: Probe[]): Promise<void>;
  load(): Promise<void>;
  settle(): Promise<void>;
  measure(probe: Probe): Promise<number[]>;
  /** The first picture that the latest measurement drew, if it drew any. */
  shot(): Shot | undefined;
}

declare global {
  var bench: BenchPage;
}
