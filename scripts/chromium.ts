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

export function launchOptions(flags: string[] = SWIFTSHADER): LaunchOptions {
  return { executablePath: findChromium(), args: [...QUIET, ...flags] };
}
