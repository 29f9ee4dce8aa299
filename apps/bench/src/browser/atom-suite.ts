import type { Measure, Row } from '../runner/row.ts';
import { median } from '../runner/time-runs.ts';
import { crystal } from '../scenes/atom-scenes.ts';
import type { AtomSceneName } from '../scenes/catalogue.ts';
import { trajectoryFrame } from '../scenes/trajectory.ts';
import { xyz } from './files.ts';
import { hoverRow, longestTaskRow } from './shared-rows.ts';
import { type Name, type RowPlan, type Setup, Studio } from './studio.ts';

const MILLION = 1_000_000;
const FRAMES = 6;

const ALL: Name[] = ['3Dmol', 'NGL', 'Mol*', 'three InstancedMesh'];
// A peer is left out of a row that it cannot lead. InstancedMesh costs the same in every scene,
// and close to the atoms NGL and Mol* fall further behind 3Dmol than from afar.
const IMPOSTORS: Name[] = ['3Dmol', 'NGL', 'Mol*'];
const LEADERS: Name[] = ['3Dmol', 'NGL'];

const studio = new Studio('Atoms');

function atoms(scene: AtomSceneName, count: number): Setup {
  return { atoms: { scene, count }, quality: 'exact' };
}

const crystal4k = atoms('crystal', 4000);
const crystal1M = atoms('crystal', MILLION);
const crystal10M = atoms('crystal', 10 * MILLION);
const weighed = { small: { ...crystal4k }, large: { ...crystal10M } };

const xyzFile: Setup = {
  file: 'crystal.xyz',
  make: () => xyz(crystal(MILLION)),
  quality: 'exact',
  visits: 3,
};

const trajectory: Setup = {
  ...crystal1M,
  file: 'trajectory.xyz',
  frames: FRAMES,
  make() {
    const scene = crystal(MILLION);
    return xyz(
      scene,
      Array.from({ length: FRAMES }, (_, frame) => trajectoryFrame(scene.positions, frame)),
    );
  },
};

function framePlan(name: string, setup: Setup, plan: Partial<RowPlan>): RowPlan {
  return { name: `Frame, ${name}`, setup, metric: 'far', ...plan };
}

/** With `quality="exact"`, and with default props. */
function both(plan: RowPlan): Row[] {
  return [studio.row(plan), studio.twin(plan)];
}

function againstOurselves(name: string, count: number, targets: Partial<RowPlan>): Row {
  const row = studio.row(framePlan(name, atoms('crystal', count), targets));
  return {
    ...row,
    peers: { 'Facetry at 1M': studio.measure(row.name, 'Facetry', crystal1M, 'far') },
  };
}

/** What ten million atoms cost beyond a few thousand, the caller's own 13 bytes an atom included. */
function bytesAnAtom(metric: 'main memory' | 'GPU memory', must: number, goal: number): Row {
  const name = `Bytes an atom at 10M, ${metric}`;
  const small = studio.measure(name, 'Facetry', weighed.small, metric);
  const large = studio.measure(name, 'Facetry', weighed.large, metric);
  const ours: Measure = async () => [
    (median(await large()) - median(await small())) / (10 * MILLION),
  ];
  return { name, unit: 'bytes', ours, must, goal, absolute: true };
}

const SMALL = { peers: ALL, must: 1, goal: 2 };
const MIDDLING = { peers: LEADERS, must: 1, goal: 2 };
const SPARSE = { peers: LEADERS, must: 2, goal: 4 };
const LARGE = { peers: LEADERS, must: 2, goal: 10 };

const frames = [
  framePlan('polymer 300', atoms('polymer', 300), MIDDLING),
  framePlan('crystal 4k', crystal4k, SMALL),
  framePlan('protein in water 4k', atoms('protein in water', 4000), SMALL),
  framePlan(
    'protein in water 4k, ball and stick',
    { ...atoms('protein in water', 4000), sticks: true },
    { ...SMALL, peers: ['3Dmol'] },
  ),
  framePlan('polymer 30k', atoms('polymer', 30_000), MIDDLING),
  framePlan('protein in water 40k', atoms('protein in water', 40_000), MIDDLING),
  framePlan('powder 200k', atoms('powder', 200_000), SPARSE),
  framePlan('crystal 1M', crystal1M, { peers: ALL, must: 10, goal: 20 }),
  framePlan('crystal 1M, near', crystal1M, { metric: 'near', peers: ['3Dmol'], must: 2 }),
  framePlan('open 1M', atoms('open', MILLION), { ...SPARSE, peers: IMPOSTORS }),
  framePlan('gas 1M', atoms('gas', MILLION), SPARSE),
  framePlan('polymer 1M', atoms('polymer', MILLION), SPARSE),
  framePlan('protein in water 1M', atoms('protein in water', MILLION), LARGE),
  framePlan('slab 1M', atoms('slab', MILLION), LARGE),
  framePlan('porous 1M', atoms('porous', MILLION), LARGE),
  framePlan('porous 1M, inside', atoms('porous', MILLION), {
    ...LARGE,
    metric: 'inside',
    peers: ['3Dmol'],
  }),
  framePlan('crystal 10M', crystal10M, { peers: ['3Dmol'], must: 50, goal: 100 }),
  framePlan('gas 10M', atoms('gas', 10 * MILLION), { peers: ['3Dmol'], must: 5, goal: 15 }),
];

export const suite = studio.suite([
  ...frames.flatMap(both),
  againstOurselves('crystal 50M', 50 * MILLION, { must: 0.5 }),
  againstOurselves('crystal 100M', 100 * MILLION, { goal: 0.5 }),
  ...both({
    name: 'First picture, XYZ 1M',
    setup: xyzFile,
    metric: 'first picture',
    peers: ['3Dmol', 'Mol*'],
    must: 6,
    goal: 10,
  }),
  ...both({
    name: 'Trajectory step, 1M',
    setup: trajectory,
    metric: 'step',
    peers: LEADERS,
    must: 5,
    goal: 10,
  }),
  studio.row({
    name: 'Pick, crystal 10M',
    setup: crystal10M,
    metric: 'pick',
    peers: ['three InstancedMesh'],
    must: 1000,
  }),
  hoverRow(studio, 'crystal 10M', crystal10M),
  longestTaskRow(studio, 'XYZ 1M', xyzFile),
  longestTaskRow(studio, 'crystal 10M', crystal10M),
  bytesAnAtom('main memory', 64, 32),
  bytesAnAtom('GPU memory', 48, 24),
]);
