// Remakes the gallery's pictures and docs/demo.png from the demo: `node apps/demo/pictures.ts`.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Page } from 'playwright';
import { build, preview } from 'vite';
import { launchOptions } from '../../scripts/chromium.ts';
import { GALLERY } from './src/scene/gallery.ts';

const FOLDER = join(import.meta.dirname, 'src/welcome/pictures');

async function open(page: Page, address: string): Promise<void> {
  await page.goto('about:blank');
  await page.goto(address);
  await page.getByRole('toolbar', { name: 'View' }).waitFor();
}

/** The viewer's resting picture, as the export panel downloads it. */
async function exportPicture(page: Page): Promise<Buffer> {
  await page.getByRole('tab', { name: 'Export' }).click();
  await page.getByRole('switch', { name: 'Transparent background' }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('tabpanel').getByRole('button', { name: 'Screenshot' }).click();
  return readFileSync(await (await download).path());
}

/** Trims the clear margin, so that every sample fills its card alike. */
async function toCard(page: Page, png: Buffer): Promise<Buffer> {
  const url = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(await (await fetch(`data:;base64,${base64}`)).blob());
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 0, image.width, image.height);
    let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
    for (let pixel = 0; pixel < data.length / 4; pixel++) {
      if (data[4 * pixel + 3] === 0) continue;
      const [x, y] = [pixel % image.width, Math.floor(pixel / image.width)];
      [left, right, top, bottom] = [Math.min(left, x), Math.max(right, x), Math.min(top, y), y];
    }
    const card = Object.assign(document.createElement('canvas'), { width: 480, height: 280 });
    const scale = 0.86 * Math.min(card.width / (right - left), card.height / (bottom - top));
    const paste = card.getContext('2d')!;
    paste.imageSmoothingQuality = 'high';
    paste.setTransform(scale, 0, 0, scale, card.width / 2, card.height / 2);
    paste.drawImage(image, -(left + right) / 2, -(top + bottom) / 2);
    return card.toDataURL('image/webp', 0.75);
  }, png.toString('base64'));
  return Buffer.from(url.split(',')[1], 'base64');
}

/** The whole app, with an atom selected. */
async function portrait(page: Page, base: string): Promise<void> {
  await page.setViewportSize({ width: 1180, height: 770 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await open(page, `${base}#sample=defects`);
  await page.mouse.click(480, 470);
  // The viewer's own picture has come to rest by the time that this one is done.
  await exportPicture(page);
  await page.getByRole('tab', { name: 'Look' }).click();
  await page.getByText('Selected', { exact: true }).waitFor();
  await page.screenshot({ path: join(import.meta.dirname, '../../docs/demo.png') });
}

await build({ root: import.meta.dirname });
const server = await preview({ root: import.meta.dirname });
const browser = await chromium.launch(launchOptions());
try {
  const [base] = server.resolvedUrls!.local;
  const page = await browser.newPage({
    viewport: { width: 960, height: 520 },
    reducedMotion: 'reduce',
  });
  page.setDefaultTimeout(60_000);
  mkdirSync(FOLDER, { recursive: true });
  for (const name of Object.keys(GALLERY)) {
    await open(page, `${base}#sample=${name}&atoms=100000`);
    writeFileSync(join(FOLDER, `${name}.webp`), await toCard(page, await exportPicture(page)));
  }
  await portrait(page, base);
} finally {
  await browser.close();
  await server.close();
}
