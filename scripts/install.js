// Installs the workspace with nothing but Node and npm, so it is plain JavaScript.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { PNPM } from './pnpm.js';

const INSTALLED = 'node_modules/.pnpm/lock.yaml';

const isCurrent =
  existsSync(INSTALLED) && readFileSync('pnpm-lock.yaml').equals(readFileSync(INSTALLED));

if (!isCurrent) {
  const command = `npx -y ${PNPM} install --frozen-lockfile`;
  process.exit(spawnSync(command, { shell: true, stdio: 'inherit' }).status ?? 1);
}
