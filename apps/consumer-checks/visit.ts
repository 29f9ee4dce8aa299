import { chromium, type Page } from 'playwright';
import { expect, onTestFinished } from 'vitest';
import { launchOptions } from '../../scripts/chromium.ts';

export interface Visit {
  page: Page;
  /** Uncaught errors, console errors (hydration and policy among them) and third-party requests. */
  problems: string[];
  /** The paths of all requests. */
  paths: string[];
  /** The name or address of each worker that has sent the page a message. */
  workers(): Promise<string[]>;
}

const WATCH_WORKERS = `
  globalThis.heardFrom = new Set();
  globalThis.Worker = class extends Worker {
    constructor(url, options) {
      super(url, options);
      this.addEventListener('message', () => heardFrom.add(options?.name ?? url));
    }
  };`;

export async function visit(url: string): Promise<Visit> {
  const browser = await chromium.launch(launchOptions());
  onTestFinished(() => browser.close());
  const context = await browser.newContext({ viewport: { width: 400, height: 900 } });
  const page = await context.newPage();
  const problems: string[] = [];
  const paths: string[] = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => {
    const isFavicon = message.location().url.endsWith('favicon.ico');
    if (message.type() === 'error' && !isFavicon) problems.push(message.text());
  });
  context.on('request', (request) => {
    const { protocol, origin, pathname } = new URL(request.url());
    if (!protocol.startsWith('http')) return;
    if (origin === new URL(url).origin) paths.push(pathname);
    else problems.push(`A third party was asked for ${request.url()}`);
  });
  await page.addInitScript(WATCH_WORKERS);
  await page.goto(url, { timeout: 120_000 });
  return { page, problems, paths, workers: () => page.evaluate<string[]>('[...heardFrom].sort()') };
}

/** Every model has its second triangle or atom in the middle of the view. */
export async function expectShownAndPicked({ page }: Visit, file: string): Promise<void> {
  const section = page.locator(`section[id="${file}"]`);
  const status = (): Promise<string | null> => section.locator('> output').textContent();
  await expect.poll(status).toBe('ready');

  const canvas = section.locator('canvas').first();
  const { x, y, width, height } = (await canvas.boundingBox())!;
  const patch = (left: number, top: number): Promise<Buffer> =>
    page.screenshot({ clip: { x: left, y: top, width: 1, height: 1 } });
  const [middleX, middleY] = [x + width / 2, y + height / 2];
  // Beside the middle and on the same row, so that a graded background cannot pass for a model.
  expect((await patch(middleX, middleY)).equals(await patch(x + 4, middleY))).toBe(false);

  await page.mouse.click(middleX, middleY);
  await expect.poll(status).toBe('picked 1');
}
