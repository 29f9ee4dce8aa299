import { type Browser, chromium } from 'playwright';
import { launchOptions, SWIFTSHADER } from '../../../../scripts/chromium.ts';

const TIMING = ['--disable-gpu-watchdog', '--enable-blink-features=ForceEagerMeasureMemory'];
const HARDWARE = [
  '--enable-gpu',
  '--ignore-gpu-blocklist',
  // Otherwise no frame could measure less than the display's refresh interval. On the CPU these
  // would only make the compositor compete with the frame being timed.
  '--disable-gpu-vsync',
  '--disable-frame-rate-limit',
];
const OWN_FLAGS = process.env.CHROMIUM_FLAGS?.split(/\s+/).filter(Boolean) ?? [];

export interface Graphics {
  flags: string[];
  description: string;
}

export function launch({ flags }: Pick<Graphics, 'flags'>): Promise<Browser> {
  // The channel picks Playwright's full browser; its headless shell cannot measure memory.
  return chromium.launch({
    channel: 'chromium',
    ...launchOptions({ flags: [...TIMING, ...flags, ...OWN_FLAGS] }),
  });
}

async function rendererOf(flags: string[]): Promise<{ version: string; renderer?: string }> {
  const browser = await launch({ flags });
  try {
    const page = await browser.newPage();
    const renderer = await page.evaluate(() => {
      const gl = document.createElement('canvas').getContext('webgl2');
      const info = gl?.getExtension('WEBGL_debug_renderer_info');
      return info ? (gl!.getParameter(info.UNMASKED_RENDERER_WEBGL) as string) : undefined;
    });
    return { version: browser.version(), renderer };
  } finally {
    await browser.close();
  }
}

const isSoftware = (renderer = 'SwiftShader'): boolean => /SwiftShader|llvmpipe/.test(renderer);

/** The GPU if Chromium finds one, else SwiftShader. */
export async function findGraphics(): Promise<Graphics> {
  let flags = HARDWARE;
  let { version, renderer } = await rendererOf(flags);
  if (isSoftware(renderer)) ({ version, renderer } = await rendererOf((flags = SWIFTSHADER)));
  const device = isSoftware(renderer) ? 'on the CPU, with no GPU' : 'on a GPU';
  return { flags, description: `Chromium ${version}, drawing ${device}: ${renderer}.` };
}
