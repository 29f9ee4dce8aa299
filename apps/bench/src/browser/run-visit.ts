import type { Browser, Page } from 'playwright';
import { HEIGHT, WIDTH } from '../page/views.ts';
import type { Probe, Shot, Subject } from '../page/visit.ts';
import { peakMemory } from './peak-memory.ts';

export type Metric = Probe | 'peak memory';

export type Reading = { samples: number[]; shot?: Shot } | { error: unknown };

export interface Visit {
  url: string;
  subject: Subject;
  metrics: Metric[];
  /** Seconds that each step may take. */
  limit: number;
}

/** These are of the load itself, so they are read before the contender's background work ends. */
const OF_LOADING: Metric[] = ['first picture', 'longest task'];

function guard<Result>(page: Page, limit: number, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`over ${limit} s`)), limit * 1000);
    const crash = (): void => reject(new Error('the page crashed'));
    page.once('crash', crash);
    void work.then(resolve, reject).finally(() => {
      clearTimeout(timer);
      page.off('crash', crash);
    });
  });
}

/** Opens one contender on one subject and takes every metric. A failure ends the visit. */
export async function runVisit(browser: Browser, visit: Visit): Promise<Map<Metric, Reading>> {
  const { url, subject, metrics, limit } = visit;
  const readings = new Map<Metric, Reading>();
  const probes = metrics.filter((metric) => metric !== 'peak memory');
  const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } });
  page.on('pageerror', (error) => console.error(`${url}: ${error.stack}`));

  async function take(probe: Probe): Promise<void> {
    const samples = await guard(
      page,
      limit,
      page.evaluate((name) => bench.measure(name), probe),
    );
    readings.set(probe, { samples, shot: await page.evaluate(() => bench.shot()) });
  }

  async function load(): Promise<void> {
    await guard(
      page,
      limit,
      page.evaluate(() => bench.load()),
    );
    for (const probe of probes) if (OF_LOADING.includes(probe)) await take(probe);
    // Waiting for the resting picture is slow, and only detail levels and prefetching need it.
    const hasBackgroundWork = subject.quality === 'auto' || subject.frames !== undefined;
    if (!hasBackgroundWork || metrics.every((metric) => OF_LOADING.includes(metric))) return;
    await guard(
      page,
      limit,
      page.evaluate(() => bench.settle()),
    );
  }

  try {
    await page.goto(url);
    const prepare = page.evaluate((given) => bench.prepare(given.subject, given.probes), {
      subject,
      probes,
    });
    await guard(page, limit, prepare);
    if (!metrics.includes('peak memory')) await load();
    else readings.set('peak memory', { samples: [await peakMemory(browser, load)] });
    for (const probe of probes) if (!readings.has(probe)) await take(probe);
  } catch (error) {
    for (const metric of metrics) if (!readings.has(metric)) readings.set(metric, { error });
  }
  return readings;
}
