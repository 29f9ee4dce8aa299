import type { Browser, Page } from 'playwright';
import type { AtomChange } from '../page/contenders/facetry-atom-changes.tsx';
import { HEIGHT, WIDTH } from '../page/views.ts';
import type { Measure, Row, Suite } from '../runner/row.ts';
import { findGraphics, launch } from './launch.ts';
import { Site } from './site.ts';

const site = new Site();
let browser: Promise<Browser> | undefined;
let shown: { millions: number; page: Page } | undefined;
const results = new Map<string, Promise<number[]>>();

async function run(millions: number, change: AtomChange): Promise<number[]> {
  if (shown?.millions !== millions) {
    await shown?.page.close();
    browser ??= findGraphics().then(launch);
    const page = await (await browser).newPage({ viewport: { width: WIDTH, height: HEIGHT } });
    await page.goto(await site.pageOf('contenders/facetry-atom-changes.tsx'));
    shown = { millions, page };
  }
  return shown.page.evaluate((it) => timeAtomChange(it.count, it.change), {
    count: millions * 1e6,
    change,
  });
}

function measure(millions: number, change: AtomChange): Measure {
  const key = `${millions} ${change}`;
  return () => results.get(key) ?? results.set(key, run(millions, change)).get(key)!;
}

function row(name: string, millions: number, change: AtomChange, plan: Partial<Row> = {}): Row {
  return { name: `${name}, ${millions}M`, ours: measure(millions, change), ...plan };
}

const ABOUT_A_FRAME = {
  peers: { 'an orbit frame of ours': measure(10, 'frame') },
  must: 0.5,
  goal: 0.8,
};
const UNDER_INDEXING = { peers: { 'indexing all of them': measure(10, 'index') }, must: 1 };

export const suite: Suite = {
  name: 'Changing atoms',
  rows: [
    row('New colour map', 10, 'color map', ABOUT_A_FRAME),
    row('Colour by another column', 10, 'color by', ABOUT_A_FRAME),
    row('Drag a slice', 10, 'slice', ABOUT_A_FRAME),
    row('Filter down to 1%', 10, 'filter 1%', UNDER_INDEXING),
    row('Filter out 1%', 10, 'filter 99%', UNDER_INDEXING),
    row('Frame with 1% shown', 10, 'frame 1%'),
    row('Find six bonds an atom', 10, 'find bonds'),
    row('Find and draw six bonds an atom', 1, 'ball and stick'),
    row('Live positions', 1, 'move'),
  ],
  describe: async () => 'On the crystal, from the change until its pixels can be read back.',
  async close() {
    await (await browser)?.close();
    site.close();
  },
};
