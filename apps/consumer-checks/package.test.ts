import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, inject, test } from 'vitest';
import { NPM_INSTALL } from './install-app.ts';
import { MODELS } from './models.ts';
import { ROOT } from './pack.ts';
import { run, stopAll } from './shell.ts';

const folder = inject('folder');
const tarball = join(folder, 'facetry.tgz');

afterEach(stopAll);

test('publint and attw find nothing wrong with the tarball', async () => {
  expect(await run(`node_modules/.bin/publint run --strict "${tarball}"`, ROOT)).toContain(
    'All good',
  );
  const attw = `node_modules/.bin/attw "${tarball}" --profile esm-only --no-definitely-typed`;
  await expect(run(attw, ROOT)).resolves.toContain('facetry/formats');
});

test('it installs from git with npm alone, reads every family in plain Node and renders on a server', async () => {
  // A repository of the working tree, so that uncommitted changes are tested too.
  const checkout = join(folder, 'checkout');
  const filter = (path) =>
    !/node_modules|dist$|storybook-static|\.git$|\.tgz$/.test(path.slice(ROOT.length));
  cpSync(ROOT, checkout, { recursive: true, filter });
  const commit =
    'git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -qm test';
  await run(`git init -q && git add -A && ${commit}`, checkout);

  const app = join(folder, 'from-git');
  mkdirSync(app);
  writeFileSync(join(app, 'package.json'), '{ "type": "module" }');
  await run(`${NPM_INSTALL} "git+file://${checkout}"`, app);
  expect(readdirSync(join(app, 'node_modules/facetry/dist'))).toContain('index.d.ts');

  for (const [name, make] of Object.entries(MODELS)) writeFileSync(join(app, name), await make());
  cpSync(new URL('plain-node.js', import.meta.url), join(app, 'main.js'));
  expect(JSON.parse(await run('node --no-warnings main.js', app))).toEqual({
    areas: [9, 9, 9],
    elements: [7, 8, 7],
    sharesReadError: true,
    html: expect.stringContaining('aria-label="Plate"'),
  });
}, 400_000);
