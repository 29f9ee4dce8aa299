import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { LaunchOptions } from 'playwright';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

const QUIET = [
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** `CHROMIUM_PATH`, else the first Chromium on PATH. Without one, Playwright uses its own. */
export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM_PATH ?? candidates.find((path) => existsSync(path));
}

export const SWIFTSHADER = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];

const MESA_EGL = '/usr/share/glvnd/egl_vendor.d/50_mesa.json';
const UNBLOCKED = ['--ignore-gpu-blocklist', '--enable-gpu'];

export interface Renderer {
  flags: string[];
  env?: Record<string, string>;
  /** What its name matches. Chromium falls back to another renderer without a word. */
  pattern?: string;
}

export const RENDERERS: Record<string, Renderer> = {
  swiftshader: { flags: SWIFTSHADER, pattern: 'SwiftShader' },
  llvmpipe: {
    flags: ['--use-angle=gl-egl', ...UNBLOCKED],
    env: { LIBGL_ALWAYS_SOFTWARE: '1', __EGL_VENDOR_LIBRARY_FILENAMES: MESA_EGL },
    pattern: 'llvmpipe',
  },
  gpu: { flags: UNBLOCKED, pattern: '^(?!.*(SwiftShader|llvmpipe))' },
};

export function hasMesa(): boolean {
  return existsSync(MESA_EGL);
}

/** The one that `WEBGL_RENDERER` names, else SwiftShader. */
export function chosenRenderer(): Renderer {
  const name = process.env.WEBGL_RENDERER ?? 'swiftshader';
  if (Object.hasOwn(RENDERERS, name)) return RENDERERS[name];
  throw new Error(`WEBGL_RENDERER is "${name}", not one of ${Object.keys(RENDERERS).join(', ')}.`);
}

export function launchOptions({ flags, env }: Renderer = chosenRenderer()): LaunchOptions {
  return {
    executablePath: findChromium(),
    args: [...QUIET, ...flags],
    env: { ...process.env, ...env },
  };
}
