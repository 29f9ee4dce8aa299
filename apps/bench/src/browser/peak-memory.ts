import { execFile } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { Browser } from 'playwright';

const INTERVAL_MS = 100;

/** How far `work` raises the resident memory of the page's and the GPU's processes, in MB. */
export async function peakMemory(browser: Browser, work: () => Promise<void>): Promise<number> {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter(({ type }) => /renderer|GPU/.test(type)).map(({ id }) => id);

  async function resident(): Promise<number> {
    const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', ids.join()]);
    return stdout.split('\n').reduce((sum, kibibytes) => sum + (Number(kibibytes) * 1024) / 1e6, 0);
  }

  const before = await resident();
  let peak = before;
  const done = work().then(() => true);
  while (!(await Promise.race([done, pause(INTERVAL_MS, false)]))) {
    peak = Math.max(peak, await resident());
  }
  return peak - before;
}
