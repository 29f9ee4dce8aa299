// Bundles the workspace packages into dist/: three entries, their types, and the worker files.
import { readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { build, createLogger, type InlineConfig, type Rolldown } from 'vite';
import manifest from '../package.json' with { type: 'json' };
import { sourceAliases } from './aliases.ts';
import { compactGlsl } from './compact-glsl.ts';
import { collectNotices } from './notices.ts';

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

const notices = collectNotices();

/** Draco names `node:fs` in a branch that it never takes, since it is handed its wasm. */
const logger = createLogger('warn');
const { warn } = logger;
logger.warn = (message, options) => {
  if (!/node:fs.*draco/.test(message)) warn(message, options);
};

const shared = {
  plugins: [compactGlsl(), notices.plugin],
  root: ROOT,
  configFile: false,
  publicDir: false,
  logLevel: 'warn',
  customLogger: logger,
  resolve: { alias: sourceAliases },
  // Draco reads this under Node, though it gets its wasm inline and never opens a file.
  define: { __dirname: '""' },
  // The caller's NODE_ENV must not choose React's development JSX for the package.
  oxc: { jsx: { runtime: 'automatic', development: false } },
} satisfies InlineConfig;

function fileNameOf({ name, isEntry }: Rolldown.PreRenderedChunk): string {
  if (isEntry) return `${name}.js`;
  // npm leaves any folder named node_modules out of a tarball.
  return `modules/${name.replace(/^.*node_modules\//, 'bundled/').replace('/src/', '/')}.js`;
}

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
        // Bundling the workers is most of the work, and counts as a slow plugin.
        checks: { pluginTimings: false },
        output: {
          // A file a module, shared by the entries, lets an app's bundler drop all that it does not use.
          preserveModules: true,
          preserveModulesRoot: join(ROOT, 'packages'),
          entryFileNames: fileNameOf,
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
writeFileSync(join(outDir, 'THIRD-PARTY-NOTICES.md'), notices.text());
if (!values['no-types']) {
  const { buildTypes } = await import('./build-types.ts');
  await buildTypes({ root: ROOT, entries, outDir, isExternal });
}
