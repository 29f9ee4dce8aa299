// Bundles the workspace packages into dist/: three entries, their types, and the worker files.
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { build, type InlineConfig } from 'vite';
import manifest from '../package.json' with { type: 'json' };
import { sourceAliases } from './aliases.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

const { values } = parseArgs({
  options: { 'no-types': { type: 'boolean' }, out: { type: 'string' } },
});
const outDir = values.out ?? join(ROOT, 'dist');

const entries = {
  index: join(ROOT, 'packages/react/src/index.ts'),
  formats: join(ROOT, 'packages/formats/src/index.ts'),
  panels: join(ROOT, 'packages/panels/src/index.ts'),
};

const installed = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });

/** An import with a query, such as a decoder's `?inline`, means something only to our own build. */
function isExternal(id: string): boolean {
  return !id.includes('?') && installed.some((name) => id === name || id.startsWith(`${name}/`));
}

const shared = {
  root: ROOT,
  configFile: false,
  publicDir: false,
  logLevel: 'warn',
  resolve: { alias: sourceAliases },
  // The caller's NODE_ENV must not choose React's development JSX for the package.
  oxc: { jsx: { runtime: 'automatic', development: false } },
} satisfies InlineConfig;

async function buildEntries(): Promise<void> {
  await build({
    ...shared,
    // A worker is a string in the package, out of reach of the app's own minifier.
    worker: { rolldownOptions: { output: { minify: true } } },
    build: {
      outDir,
      emptyOutDir: true,
      target: 'es2023',
      minify: false,
      reportCompressedSize: false,
      lib: { entry: entries, formats: ['es'] },
      rolldownOptions: {
        external: isExternal,
        output: {
          chunkFileNames: 'chunks/[name]-[hash].js',
          banner: ({ isEntry, name }) => (isEntry && name !== 'formats' ? "'use client';" : ''),
        },
      },
    },
  });
}

/** The same workers as plain files, for pages whose Content Security Policy forbids `blob:`. */
async function buildWorkerFiles(): Promise<void> {
  const source = join(ROOT, 'packages/core/src');
  const files = readdirSync(source, { recursive: true, encoding: 'utf8' }).filter(
    (file) => file.endsWith('.worker.ts') && !file.includes('fixtures'),
  );
  for (const file of files) {
    await build({
      ...shared,
      build: {
        outDir: join(outDir, 'workers'),
        emptyOutDir: false,
        target: 'es2023',
        reportCompressedSize: false,
        lib: {
          entry: join(source, file),
          formats: ['iife'],
          name: 'facetry',
          fileName: () => `${basename(file, '.worker.ts')}.js`,
        },
      },
    });
  }
}

await buildEntries();
await buildWorkerFiles();
if (!values['no-types']) {
  const { buildTypes } = await import('./build-types.ts');
  await buildTypes({ root: ROOT, entries, outDir, isExternal });
}
