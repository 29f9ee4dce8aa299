// Remakes the gallery's pictures and docs/demo.png from the running demo: `tsx apps/demo/pictures.ts`.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Page } from 'playwright';
import { createServer } from 'vite';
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
  await page.getByRole('textbox', { name: 'Width' }).fill('480');
  await page.getByRole('switch', { name: 'Transparent background' }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('tabpanel').getByRole('button', { name: 'Screenshot' }).click();
  return readFileSync(await (await download).path());
}

async function toWebp(page: Page, png: Buffer): Promise<Buffer> {
  const url = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(await (await fetch(`data:;base64,${base64}`)).blob());
    const canvas = document.createElement('canvas');
    [canvas.width, canvas.height] = [image.width, image.height];
    canvas.getContext('2d')!.drawImage(image, 0, 0);
    return canvas.toDataURL('image/webp', 0.8);
  }, png.toString('base64'));
  return Buffer.from(url.split(',')[1], 'base64');
}

const server = await createServer({ root: import.meta.dirname, server: { hmr: false } });
const browser = await chromium.launch(launchOptions());
try {
  const [base] = (await server.listen()).resolvedUrls!.local;
  // With the sidebar, header and status bar taken off, the view is 8 by 5, as the cards are.
  const page = await browser.newPage({
    viewport: { width: 1124, height: 578 },
    reducedMotion: 'reduce',
  });
  page.setDefaultTimeout(120_000);
  mkdirSync(FOLDER, { recursive: true });
  for (const name of Object.keys(GALLERY)) {
    await open(page, `${base}#sample=${name}&atoms=100000`);
    writeFileSync(join(FOLDER, `${name}.webp`), await toWebp(page, await exportPicture(page)));
  }
} finally {
  await browser.close();
  await server.close();
}
