import { gzipSync } from 'node:zlib';
import { SWIFTSHADER } from '../../../../scripts/chromium.ts';
import type { Row, Suite } from '../runner/row.ts';
import { loadFormats } from '../runner/subject.ts';
import { scan } from '../scenes/mesh-scenes.ts';
import { launch } from './launch.ts';
import { Site } from './site.ts';

const site = new Site();

/** Kilobytes of script, gzipped, that a page has fetched once its STL has settled. */
async function weigh(triangles: number): Promise<number[]> {
  const { writeStl } = await loadFormats();
  site.addFile('model.stl', writeStl({ ...scan(triangles), origin: [0, 0, 0] }));
  const url = await site.pageOf('one-stl.tsx');
  site.served.clear();
  const browser = await launch({ flags: SWIFTSHADER });
  try {
    const page = await browser.newPage();
    await page.goto(url);
    await page.waitForFunction(() => document.title === 'settled');
  } finally {
    await browser.close();
  }
  const ours = [...site.served].filter(
    ([path]) => path.endsWith('.js') && !path.includes('/peers-'),
  );
  return [ours.reduce((sum, [, body]) => sum + gzipSync(body).length, 0) / 1000];
}

function row(size: string, triangles: number): Row {
  const name = `One STL of ${size} triangles, beyond React, three and fiber`;
  return {
    name,
    unit: 'kB gzip',
    ours: () => weigh(triangles),
    must: 120,
    goal: 60,
    absolute: true,
  };
}

export const suite: Suite = {
  name: 'Download',
  rows: [row('4k', 4000), row('70k', 70_000), row('400k', 400_000)],
  close: async () => site.close(),
};
