import type { Browser, Page } from 'playwright';
import type { ToolJob, ToolSubject } from '../page/tool-page.ts';
import { HEIGHT, WIDTH } from '../page/views.ts';
import type { Measure, Row, Suite } from '../runner/row.ts';
import { findGraphics, launch } from './launch.ts';
import { Site } from './site.ts';

const UNDER_A_FRAME = { absolute: true, must: 16.7 };

interface JobPlan extends Pick<Row, 'absolute' | 'must' | 'goal'> {
  job: ToolJob;
  name: string;
  only?: ToolSubject['kind'];
  /** Whether three-mesh-bvh does the same on triangles. */
  compared?: boolean;
}

const JOBS: JobPlan[] = [
  { job: 'first use', name: 'First stroke, with indexing' },
  { job: 'lasso', name: 'Lasso', compared: true },
  { job: 'lasso through', name: 'Lasso through', compared: true },
  { job: 'box', name: 'Box' },
  { job: 'brush step', name: 'Brush step', ...UNDER_A_FRAME },
  { job: 'brush step through', name: 'Brush step through', ...UNDER_A_FRAME },
  { job: 'click', name: 'Click', ...UNDER_A_FRAME },
  { job: 'fill', name: 'Fill', only: 'triangles' },
  { job: 'part', name: 'Connected part', only: 'triangles' },
  { job: 'grow', name: 'Grow', only: 'triangles' },
  { job: 'expression', name: 'Select by expression', only: 'atoms' },
  { job: 'invert', name: 'Invert' },
  { job: 'undo', name: 'Undo' },
  { job: 'export', name: 'Export' },
  { job: 'save and restore', name: 'Save and restore' },
  { job: 'label', name: 'Label' },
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

function rowsOf(kind: ToolSubject['kind'], millions: number): Row[] {
  const subject = { kind, count: millions * 1e6 };
  return JOBS.filter(({ only = kind }) => only === kind).map(
    ({ job, name, compared, absolute, must }) => ({
      name: `${name}, ${millions}M ${kind}`,
      ours: measure('facetry-tools.tsx', subject, job),
      absolute,
      must,
      ...(compared &&
        kind === 'triangles' && {
          peers: { 'three-mesh-bvh': measure('three-tools.ts', subject, job) },
          must: 2,
        }),
    }),
  );
}

export const suite: Suite = {
  name: 'Tools',
  rows: (['triangles', 'atoms'] as const).flatMap((kind) =>
    [1, 10].flatMap((it) => rowsOf(kind, it)),
  ),
  describe: async () =>
    'In Chromium, from the call until the store holds the result. Drawing it is not included.',
  async close() {
    await (await browser)?.close();
    site.close();
  },
};
