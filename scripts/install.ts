// Installs the workspace, so it imports nothing that has to be installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { PNPM } from './pnpm.ts';

const INSTALLED = 'node_modules/.pnpm/lock.yaml';

const isCurrent =
  existsSync(INSTALLED) && readFileSync('pnpm-lock.yaml').equals(readFileSync(INSTALLED));

if (!isCurrent) {
  const command = `npx -y ${PNPM} install --frozen-lockfile`;
  process.exit(spawnSync(command, { shell: true, stdio: 'inherit' }).status ?? 1);
}
