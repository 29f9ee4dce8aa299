import type { MeshData } from '@facetry/formats';
import { Box3, Vector3 } from 'three';
import { inSlices } from '../mesh/sliced-work.ts';
import type { DrawnSpheres, Engine } from '../model/engine.ts';
import type { Model } from '../model/model.ts';
import { BLOCK_SIZE, membersOf, type IndexSet } from '../selection/index-set.ts';

/** Up to this many atoms are looked up one by one, which spares copying all from the worker. */
const FEW_ATOMS = 64;
/** About how many numbers a block of the selection takes to go through. */
const BLOCK_COST = 8 * BLOCK_SIZE;

/** Widens a box by the elements `first + rows[i]`. */
type Widen = (box: Box3, rows: Uint16Array, first: number) => void;

function include({ min, max }: Box3, positions: Float32Array, at: number, radius: number): void {
  const x = positions[at];
  const y = positions[at + 1];
  const z = positions[at + 2];
  if (x - radius < min.x) min.x = x - radius;
  if (y - radius < min.y) min.y = y - radius;
  if (z - radius < min.z) min.z = z - radius;
  if (x + radius > max.x) max.x = x + radius;
  if (y + radius > max.y) max.y = y + radius;
  if (z + radius > max.z) max.z = z + radius;
}

function byFaces({ positions, indices }: MeshData): Widen {
  return (box, rows, first) => {
    for (let i = 0; i < rows.length; i++) {
      const corner = 3 * (first + rows[i]);
      for (let k = 0; k < 3; k++) include(box, positions, 3 * indices[corner + k], 0);
    }
  };
}

function bySpheres({ positions, radii }: DrawnSpheres): Widen {
  return (box, rows, first) => {
    for (let i = 0; i < rows.length; i++) {
      const row = first + rows[i];
      include(box, positions, 3 * row, typeof radii === 'number' ? radii : radii[row]);
    }
  };
}

function fewSphereBounds(engine: Engine, rows: IndexSet): Box3 {
  const box = new Box3();
  for (const index of rows) {
    const shape = engine.shape({ index });
    if (!shape || !('centre' in shape)) continue;
    box.union(new Box3().expandByPoint(new Vector3(...shape.centre)).expandByScalar(shape.radius));
  }
  return box;
}

async function fileBounds(engine: Engine, rows: IndexSet, signal: AbortSignal): Promise<Box3> {
  if (engine.spheres && rows.size <= FEW_ATOMS) return fewSphereBounds(engine, rows);
  const data = await (engine.spheres?.() ?? (engine.data() as Promise<MeshData>));
  const widen = 'indices' in data ? byFaces(data) : bySpheres(data);
  const box = new Box3();
  await inSlices(rows.blocks.length * BLOCK_COST, signal, (start, end) => {
    for (let b = Math.ceil(start / BLOCK_COST); b < end / BLOCK_COST; b++) {
      widen(box, membersOf(rows.blocks[b]), b * BLOCK_SIZE);
    }
  });
  return box.translate(new Vector3(...data.origin));
}

/** The world bounds of what is selected in the visible models. */
export async function selectionBounds(models: Model[], signal: AbortSignal): Promise<Box3> {
  const bounds = new Box3();
  for (const model of models) {
    const { engine, selection, visible, entry } = model;
    if (!engine || !visible || selection.size === 0) continue;
    const rows = selection.below(entry.count);
    const all = rows.size === entry.count;
    const box = all ? engine.bounds.clone() : await fileBounds(engine, rows, signal);
    model.updateWorldMatrix(true, false);
    bounds.union(box.applyMatrix4(model.matrixWorld));
  }
  return bounds;
}
