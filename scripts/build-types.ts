import { join } from 'node:path';
import { build } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';

interface TypesOptions {
  root: string;
  entries: Record<string, string>;
  outDir: string;
  isExternal(id: string): boolean;
}

/** One declaration file an entry, with the workspace packages' types bundled in. */
export async function buildTypes({
  root,
  entries,
  outDir,
  isExternal,
}: TypesOptions): Promise<void> {
  await build({
    input: entries,
    external: isExternal,
    checks: { pluginTimings: false },
    plugins: [dts({ dtsOnly: true, tsconfig: join(root, 'tsconfig.json') })],
    output: { dir: outDir, chunkFileNames: 'chunks/[name]-[hash].d.ts' },
  });
}
