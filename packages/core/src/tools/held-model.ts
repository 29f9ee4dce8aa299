import type { AtomFrame, MeshData, NumberColumn, Vec3 } from '@facetry/formats';
import type { Block } from '../selection/index-set.ts';
import type { SceneDepth } from '../raster/depth-buffer.ts';
import type { Row } from '../raster/lens.ts';

/** The tool worker's copy of a model. The page sends each part when a job first needs it. */
export interface HeldModel {
  geometry: { positions: Float32Array; origin: Vec3 } & (
    { indices: Uint32Array } | { radii: Float32Array | number }
  );
  hidden: readonly Block[];
  /** The offset of each copy, and the clip planes, in the coordinates of `positions`. */
  placement: { shifts: readonly Vec3[]; planes: readonly Row[] };
  scene: SceneDepth;
  /** The columns that say which group an element is in. */
  groups: Record<string, NumberColumn>;
  bonds: { pairs: Uint32Array };
  /** What an exported file holds besides a mesh's geometry. */
  extras: Partial<MeshData> | Partial<AtomFrame>;
}
