import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterEach, beforeAll, describe, expect, test } from 'vitest';
import { installApp } from './install-app.ts';
import { largeStl, MODELS } from './models.ts';
import { run, serve, stopAll } from './shell.ts';
import { expectShownAndPicked, visit } from './visit.ts';

const VITE = 'node_modules/.bin/vite';
const HOST = '--host 127.0.0.1';
const FILES = Object.keys(MODELS);
const WORKERS = ['3mf', 'atoms', 'gltf', 'mesh'];
const BUDGET_BYTES = 120_000;

const apps = {};

beforeAll(async () => {
  [apps.npm, apps.pnpm] = await Promise.all([
    installApp('vite', 'npm'),
    installApp('vite', 'pnpm'),
  ]);
});
afterEach(stopAll);

async function expectEveryFamilyToWork(url, workers) {
  const shown = await visit(`${url}?${FILES.map((file) => `file=${file}`).join('&')}`);
  for (const file of FILES) await expectShownAndPicked(shown, file);
  expect(await shown.workers()).toEqual(expect.arrayContaining(workers));
  expect(shown.problems).toEqual([]);
}

describe.each(['npm', 'pnpm'])('a Vite app without configuration, installed with %s', (manager) => {
  const inline = WORKERS.map((name) => `facetry-${name}`);

  test('reads in workers, shows and picks in development, and asks no third party', async () => {
    await expectEveryFamilyToWork(await serve(`${VITE} ${HOST}`, apps[manager]), inline);
  });

  test('does the same in production', async () => {
    await run(`${VITE} build`, apps[manager]);
    await expectEveryFamilyToWork(await serve(`${VITE} preview ${HOST}`, apps[manager]), inline);
  });
});

test('the types of all three entries resolve', async () => {
  expect(await run('node_modules/.bin/tsc', apps.pnpm)).toBe('');
});

test('with the worker files served, a policy without blob: or unsafe-eval blocks nothing', async () => {
  const app = apps.npm;
  await run(`${VITE} build -c strict.config.ts`, app);
  cpSync(join(app, 'node_modules/facetry/dist/workers'), join(app, 'strict/facetry'), {
    recursive: true,
  });
  const origin = await serve(`${VITE} preview -c strict.config.ts ${HOST}`, app);
  await expectEveryFamilyToWork(
    `${origin}/strict.html`,
    WORKERS.map((name) => `/facetry/${name}.js`),
  );
});

test('an app that shows one large STL stays within its budget and gets no atom, glTF or panel code', async ({
  annotate,
}) => {
  const app = apps.npm;
  const read = (path) => readFileSync(join(app, 'weighed', path));
  await run(`${VITE} build -c weigh.config.ts`, app);
  writeFileSync(join(app, 'weighed/plate.stl'), largeStl());
  const origin = await serve(`${VITE} preview -c weigh.config.ts ${HOST}`, app);
  const { page, paths, problems, workers } = await visit(`${origin}/one-stl.html`);
  await expect.poll(() => page.title()).toBe('ready');
  await expect.poll(workers).toContain('facetry-mesh-levels');
  await page.waitForLoadState('networkidle');
  expect(problems).toEqual([]);

  const ours = [...new Set(paths)].filter(
    (path) => path.startsWith('/assets/') && !path.includes('/peers-'),
  );
  const weight = ours.reduce((sum, path) => sum + gzipSync(read(path)).length, 0);
  await annotate(`${(weight / 1000).toFixed(1)} kB gzip beyond React, three and fiber`);
  expect(weight).toBeGreaterThan(10_000);
  expect(weight).toBeLessThanOrEqual(BUDGET_BYTES);

  const chunks = JSON.parse(read('modules.json'));
  const modules = ours
    .flatMap((path) => chunks[path])
    .filter(([, length]) => length > 0)
    .map(([id]) => id);
  expect(modules).toContainEqual(expect.stringMatching(/modules\/core\/mesh\//));
  // Telling a mesh from atoms takes the atom formats' signatures, and the store their setting names.
  const foreign = /dist\/.*(\/atoms\/(?!formats|atom-settings)|gltf|3mf|panels\/)/;
  expect(modules.filter((id) => foreign.test(id))).toEqual([]);
  // Workers are bundles in strings, so what they hold is told by words that only those readers use.
  expect(ours.map(read).join('')).not.toMatch(/KHR_draco|_atom_site_fract|3dmodel\.model"/);
});
