import type { Browser, Page } from 'playwright';
import type { ToolJob, ToolSubject } from '../page/tool-page.ts';
import { HEIGHT, WIDTH } from '../page/views.ts';
import type { Measure, Row, Suite } from '../runner/row.ts';
import { findGraphics, launch } from './launch.ts';
import { Site } from './site.ts';

const UNDER_A_FRAME = { absolute: true, must: 16.7 };

const TARGETS: Partial<Record<ToolJob, Pick<Row, 'absolute' | 'must'>>> = {
  'Brush step': UNDER_A_FRAME,
  'Brush step through': UNDER_A_FRAME,
  Click: UNDER_A_FRAME,
  'Measure a distance': UNDER_A_FRAME,
};

/** three-mesh-bvh does these too, on triangles. */
const COMPARED: ToolJob[] = ['Lasso', 'Lasso through'];

const STROKES: ToolJob[] = ['First stroke with indexing', 'Lasso', 'Lasso through', 'Brush step'];
const POINTER: ToolJob[] = [...STROKES, 'Box', 'Brush step through', 'Click'];
const OF_FACES: ToolJob[] = ['Fill', 'Connected part'];
const OF_ATOMS: ToolJob[] = [
  'First molecule with its bonds',
  'Molecule',
  'Residue',
  'Chain',
  'Select by expression',
];
const OF_MARKS: ToolJob[] = ['Invert', 'Label', 'Undo', 'Save and restore', 'Export'];
const OF_ALL: ToolJob[] = [
  'Grow',
  'Shrink',
  'Select a list',
  ...OF_MARKS,
  'Export labels',
  'Measure a distance',
  'Fit',
  'Fit the selection',
  'Screenshot',
];
const ON_CAD: ToolJob[] = [...STROKES, ...OF_FACES, 'Polygon', ...OF_ALL];
const ON_PROTEIN: ToolJob[] = [...STROKES, ...OF_ATOMS, ...OF_ALL];

const PLANS: [name: string, subject: ToolSubject, jobs: ToolJob[]][] = [
  ['scan 1M', { scene: 'scan', count: 1e6 }, [...POINTER, ...OF_FACES]],
  ['scan 10M', { scene: 'scan', count: 1e7 }, [...POINTER, ...OF_FACES, ...OF_MARKS]],
  ['CAD part 20k', { scene: 'cadPart', count: 2e4 }, ON_CAD],
  ['CAD part 500k', { scene: 'cadPart', count: 5e5 }, ON_CAD],
  ['crystal 1M', { scene: 'crystal', count: 1e6 }, POINTER],
  [
    'crystal 10M',
    { scene: 'crystal', count: 1e7 },
    [...POINTER, 'Select by expression', ...OF_MARKS],
  ],
  ['protein in water 6k', { scene: 'protein', count: 6e3 }, ON_PROTEIN],
  ['protein in water 2M', { scene: 'protein', count: 2e6 }, ON_PROTEIN],
];

const site = new Site();
let browser: Promise<Browser> | undefined;
/** For each contender, its page and what that shows. The rows of one subject share it. */
const pages = new Map<string, { subject: ToolSubject; page: Page }>();

async function pageOn(module: string, subject: ToolSubject): Promise<Page> {
  for (const [name, shown] of pages) {
    if (shown.subject !== subject && pages.delete(name)) await shown.page.close();
  }
  if (pages.has(module)) return pages.get(module)!.page;
  browser ??= findGraphics().then(launch);
  const page = await (await browser).newPage({ viewport: { width: WIDTH, height: HEIGHT } });
  await page.goto(await site.pageOf(`contenders/${module}`));
  await page.evaluate((given) => toolBench.open(given), subject);
  pages.set(module, { subject, page });
  return page;
}

function measure(module: string, subject: ToolSubject, job: ToolJob): Measure {
  return async () => (await pageOn(module, subject)).evaluate((it) => toolBench.measure(it), job);
}

function rowOf(name: string, subject: ToolSubject, job: ToolJob): Row {
  const compared = COMPARED.includes(job) && ['scan', 'cadPart'].includes(subject.scene);
  return {
    name: `${job}, ${name}`,
    ours: measure('facetry-tools.tsx', subject, job),
    ...TARGETS[job],
    ...(compared && {
      peers: { 'three-mesh-bvh': measure('three-tools.ts', subject, job) },
      must: 2,
    }),
  };
}

export const suite: Suite = {
  name: 'Tools',
  rows: PLANS.flatMap(([name, subject, jobs]) => jobs.map((job) => rowOf(name, subject, job))),
  describe: async () =>
    'In Chromium, from the call until the store holds the result. Drawing it is not included. ' +
    'The list that is selected, labelled, undone and saved is a random half of the elements.',
  async close() {
    await (await browser)?.close();
    site.close();
  },
};
