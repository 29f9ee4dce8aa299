import { join } from 'node:path';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';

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
  const bundle = await rollup({
    input: entries,
    external: isExternal,
    onwarn(warning, warn) {
      // It is about the order in which chunks run, and declarations do not run.
      if (warning.code !== 'CYCLIC_CROSS_CHUNK_REEXPORT') warn(warning);
    },
    plugins: [
      dts({
        tsconfig: join(root, 'tsconfig.base.json'),
        respectExternal: true,
        compilerOptions: { preserveSymlinks: false },
      }),
    ],
  });
  await bundle.write({ dir: outDir, format: 'es', chunkFileNames: 'chunks/[name]-[hash].d.ts' });
  await bundle.close();
}
