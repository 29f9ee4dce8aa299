import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';
import { PNPM } from '../../scripts/pnpm.ts';
import { MODELS } from './models.ts';
import { ROOT } from './pack.ts';
import { run } from './shell.ts';

export const NPM_INSTALL = 'npm install --prefer-offline --no-audit --no-fund';

const INSTALL = { npm: NPM_INSTALL, pnpm: `npx -y ${PNPM} install --prefer-offline` };

/** Copies a consumer app out of the workspace, installs the tarball into it and gives its folder. */
export async function installApp(app: 'vite' | 'next', manager: 'npm' | 'pnpm'): Promise<string> {
  const folder = join(inject('folder'), `${app}-${manager}`);
  cpSync(join(ROOT, `apps/consumer-${app}`), folder, { recursive: true });
  mkdirSync(join(folder, 'public'));
  for (const [name, make] of Object.entries(MODELS)) {
    writeFileSync(join(folder, 'public', name), await make());
  }
  await run(INSTALL[manager], folder);
  return folder;
}
