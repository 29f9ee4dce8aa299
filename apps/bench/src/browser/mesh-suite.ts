import { MeshoptSimplifier } from 'meshoptimizer';
import { boundsOf } from '../page/views.ts';
import type { Row } from '../runner/row.ts';
import { dragon, dragonPly } from '../scenes/dragon.ts';
import { cadPart, type MeshScene, scan } from '../scenes/mesh-scenes.ts';
import { binaryPly, type ModelFile } from './files.ts';
import { hoverRow, longestTaskRow } from './shared-rows.ts';
import { type RowPlan, type Setup, Studio } from './studio.ts';

/** As many as the Stanford bunny has, which npm does not carry at full size. */
const SMALL_TRIANGLES = 69_451;

await MeshoptSimplifier.ready;

function smallDragon(): MeshScene {
  const { positions, indices } = dragon();
  const [kept] = MeshoptSimplifier.simplify(indices, positions, 3, 3 * SMALL_TRIANGLES, 1);
  const [remap, count] = MeshoptSimplifier.compactMesh(kept);
  const compact = new Float32Array(3 * count);
  remap.forEach((to, from) => {
    if (to < count) compact.set(positions.subarray(3 * from, 3 * from + 3), 3 * to);
  });
  return { positions: compact, indices: kept };
}

const studio = new Studio('Meshes');

function mesh(name: string, make: () => ModelFile, visits = 1): Setup {
  return { file: `${name}.ply`, make, quality: 'auto', visits };
}

function upright({ bytes, bounds }: ModelFile): ModelFile {
  return { bytes, bounds: { ...bounds, upAxis: 'y' } };
}

const small = mesh('small-dragon', () => upright(binaryPly(smallDragon())));
const fullDragon = mesh('dragon', () => upright(binaryPly(dragon())));
const gear = mesh('gear', () => binaryPly(cadPart(1_000_000)));
const scan10M = mesh('scan', () => binaryPly(scan(10_000_000)));
const asciiDragon = mesh(
  'ascii-dragon',
  () => upright({ bytes: dragonPly(), bounds: boundsOf(dragon().positions) }),
  3,
);

function row(name: string, setup: Setup, metric: RowPlan['metric'], plan: Partial<RowPlan>): Row {
  return studio.row({ name, setup, metric, peers: ['three'], ...plan });
}

/** `quality="exact"` draws the same triangles as the peer does, so it has no target. */
function exact(name: string, setup: Setup, metric: RowPlan['metric']): Row {
  return studio.twin({ name, setup, metric, peers: ['three'] });
}

export const suite = studio.suite([
  row('Orbit frame, 69k triangles', small, 'far', { must: 1, goal: 2 }),
  row('Orbit frame, dragon, far', fullDragon, 'far', { must: 5, goal: 10 }),
  row('Orbit frame, dragon, near', fullDragon, 'near', { must: 5, goal: 10 }),
  row('Orbit frame, CAD part 1M, far', gear, 'far', { must: 5, goal: 10 }),
  row('Orbit frame, CAD part 1M, near', gear, 'near', { must: 5, goal: 10 }),
  row('Orbit frame, scan 10M, far', scan10M, 'far', { must: 30, goal: 100 }),
  row('Orbit frame, scan 10M, near', scan10M, 'near', { must: 30, goal: 100 }),
  exact('Orbit frame, 69k triangles', small, 'far'),
  exact('Orbit frame, dragon, far', fullDragon, 'far'),
  exact('Orbit frame, dragon, near', fullDragon, 'near'),
  exact('Orbit frame, CAD part 1M, far', gear, 'far'),
  row('First pickable picture, 69k triangles', { ...small, visits: 3 }, 'first picture', {
    must: 1,
    goal: 2,
  }),
  row('First pickable picture, dragon as ASCII PLY', asciiDragon, 'first picture', {
    must: 2,
    goal: 4,
  }),
  row('First pickable picture, scan 10M', scan10M, 'first picture', { must: 2, goal: 4 }),
  exact('First pickable picture, dragon as ASCII PLY', asciiDragon, 'first picture'),
  row('Pick, scan 10M', scan10M, 'pick', { must: 1000 }),
  hoverRow(studio, 'scan 10M', scan10M),
  longestTaskRow(studio, 'dragon as ASCII PLY', asciiDragon),
  longestTaskRow(studio, 'scan 10M', scan10M),
  row('Peak memory, dragon', fullDragon, 'peak memory', { unit: 'MB', must: 1 }),
  row('Peak memory, scan 10M', scan10M, 'peak memory', { unit: 'MB', must: 1 }),
]);
