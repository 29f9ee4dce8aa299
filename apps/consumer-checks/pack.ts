import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { TestProject } from 'vitest/node';
import { run } from './shell.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

declare module 'vitest' {
  interface ProvidedContext {
    /** Outside the workspace. It holds facetry.tgz and the apps. */
    folder: string;
  }
}

export default async function pack(project: TestProject): Promise<() => void> {
  const folder = mkdtempSync(join(tmpdir(), 'facetry-'));
  await run('npm run tarball', ROOT);
  cpSync(join(ROOT, 'facetry.tgz'), join(folder, 'facetry.tgz'));
  project.provide('folder', folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
