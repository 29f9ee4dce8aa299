import type { AtomFrame, MeshData, Vec3 } from '@facetry/formats';
import type {
  Box3,
  BufferGeometry,
  Camera,
  Material,
  Matrix4,
  Object3D,
  Plane,
  Ray,
  Vector3,
  WebGLRenderer,
} from 'three';
import type { AtomData } from '../atoms/atom-settings.ts';
import type { Input } from '../loading/open-input.ts';
import type { MeshInput } from '../mesh/mesh-settings.ts';
import type { IndexSet } from '../selection/index-set.ts';
import type { Shading } from '../shading/shading.ts';
import type { ModelFacts, ObjectSettings } from '../store/object-entry.ts';
import type { Hit } from './hit.ts';

/** What one draw of the scene is for. */
export interface DrawPass {
  /** The viewport, in pixels. */
  width: number;
  height: number;
  /** How far, in those pixels, the picture may stray from the true geometry. 0 demands the truth. */
  pixelError: number;
  /** Which sample of the resting picture this is, from 0; null while things move. */
  sample: number | null;
  /**
   * A resting sample is drawn in steps onto one depth buffer, so that input can interrupt it. This
   * step draws the share from..to of the model, which the engine cuts as it likes (chunks, bands of
   * pixels); the shares of a sample run from 0 to 1 without gaps. What is translucent, or needs the
   * scene's three lights, is drawn whole in the step whose `to` is 1.
   */
  from: number;
  to: number;
}

export const WHOLE_PASS: DrawPass = {
  width: 1,
  height: 1,
  pixelError: 0,
  sample: null,
  from: 0,
  to: 1,
};

/** A draw about to happen. The camera's projection may be jittered or off-centre. */
export interface DrawView extends DrawPass {
  camera: Camera;
  /** From file coordinates to view space, in doubles. It may scale unevenly or mirror. */
  fileToView: Matrix4;
}

/** In file coordinates. The ray's direction is a unit vector, and hits lie from 0 to `far` on it. */
export interface PickQuery {
  ray: Ray;
  far: number;
}

/** A `Hit` whose point and normal are in file coordinates. */
export type EngineHit = Omit<Hit, 'objectId' | 'distance'>;

/** In file coordinates. */
export type ElementShape = { corners: [Vec3, Vec3, Vec3] } | { centre: Vec3; radius: number };

/** Every atom as it is drawn, in file order. Clip planes drop whole atoms, by their centres. */
export interface DrawnSpheres {
  /** File coordinates are `origin` plus these. */
  positions: Float32Array;
  origin: Vec3;
  radii: Float32Array | number;
  /** By `filter` and `hidden`. */
  hidden: IndexSet;
  /** Of each copy in a supercell, starting with zero. */
  shifts: Vec3[];
  /** Changes when the positions or the radii do. */
  version: unknown;
}

/** A file, or data from the caller, whose arrays must be neither changed nor detached. */
export type Content =
  | { input: Input }
  | { mesh: MeshInput }
  | { geometry: BufferGeometry }
  | { atoms: AtomData; points?: boolean };

/** A mesh file turned out to have no faces; the atom engine shows these instead. */
export interface HandOver {
  points: AtomData;
  facts: Partial<ModelFacts>;
}

/** What a model gives its engine. */
export interface EngineHost {
  readonly shading: Shading;
  /** Replaced when the context is lost, so never keep it. */
  readonly renderer: WebGLRenderer;
  /** What the model is drawn in. */
  readonly scene: Object3D;
  readonly settings: ObjectSettings;
  /** The caller's own three material, in place of ours. */
  readonly ownMaterial: Material | undefined;
  /** The store's clip planes in file coordinates; each keeps what is at a distance of 0 or more. */
  readonly clipPlanes: readonly Plane[];
  readonly selection: IndexSet;
  /** Whether frames may show less than the truth for a while, so that a first picture may be rough. */
  readonly drafts?: boolean;
  /** Asks for a frame. */
  invalidate(): void;
  /** Makes `whenSettled` wait for this work, and reports its failure. */
  track(work: Promise<unknown>): void;
  /** Updates the store's entry after loading. */
  report(facts: Partial<ModelFacts>): void;
  /** Asks for a change of setting, as a panel would. */
  request(patch: ObjectSettings): void;
  /** Elements moved to other rows: passes the selection and each label through `move`. */
  remap(move: (rows: IndexSet) => IndexSet): void;
  /** Calls `onError` for a failure that leaves the model on show, such as a bad filter. */
  complain(error: Error): void;
}

/** Draws and picks one kind of model. Everything here is in file coordinates. */
export interface Engine {
  /** Its parent carries the model's transform. A file's `origin` goes in a descendant's position. */
  readonly object: Object3D;
  /** Encloses everything drawn. */
  readonly bounds: Box3;
  /** The greatest dot product of a direction with any point drawn, or more. It may be Infinity. */
  reach(direction: Vector3): number;
  /** How many samples the resting picture takes: 4, 8 or 16. */
  readonly restSamples: number;
  /**
   * Resolves when the content can be drawn and picked. It is called again, never while it runs, when
   * the caller's data changes; the old picture stays until the new one is ready.
   */
  load(content: Content, signal: AbortSignal): Promise<ModelFacts | HandOver>;
  /** Settings that take time to apply. The engine asks for a frame when they have, so the host need not. */
  readonly slowSettings?: readonly string[];
  /** Resolves when the slow settings and data that it has been given so far are on show. */
  whenCurrent?(): Promise<void>;
  /** The host's settings, material, planes or selection changed. Unchanged values keep their identity. */
  configure(): void;
  /** Called before each draw, after world matrices were updated and before the children are culled. */
  prepare(view: DrawView): void;
  /** The nearest element that is drawn: not clipped, filtered, hidden or culled. */
  pick(query: PickQuery): EngineHit | null;
  /** Null for an index that is out of range. */
  shape(element: Pick<Hit, 'index' | 'image'>): ElementShape | null;
  /** An element's columns or values, for an inspector. */
  describe(index: number): Promise<Record<string, number | string>>;
  /** The model in file order, for tools and exports. The caller changes nothing in it. */
  data(): Promise<MeshData | AtomFrame>;
  /** Atoms only: the rows for which an expression holds. */
  query?(expression: string): Promise<IndexSet>;
  /** Atoms only. */
  spheres?(): Promise<DrawnSpheres>;
  /** Atoms only: two rows a bond, whatever the representation. */
  bonds?(): Promise<Uint32Array>;
  /** Atoms only: moves the atoms. The caller may reuse the array as soon as this returns. */
  setPositions?(positions: Float32Array): void;
  /** The context was lost. three uploads again whatever still has its arrays. */
  restore?(): void;
  dispose(): void;
}
