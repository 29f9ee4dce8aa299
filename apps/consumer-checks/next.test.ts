import { afterEach, beforeAll, describe, expect, test } from 'vitest';
import { installApp } from './install-app.ts';
import { run, serve, stopAll } from './shell.ts';
import { expectShownAndPicked, visit } from './visit.ts';

const NEXT = 'node_modules/.bin/next';
const HOST = '--hostname 127.0.0.1';

const apps = {};

beforeAll(async () => {
  [apps.npm, apps.pnpm] = await Promise.all([
    installApp('next', 'npm'),
    installApp('next', 'pnpm'),
  ]);
});
afterEach(stopAll);

async function expectToWork(origin) {
  const html = await (await fetch(origin)).text();
  const [placeholder] = html.match(/<div[^>]*aria-label="A view of plate.stl"[^>]*>/) ?? [];
  expect(placeholder).toMatch(/width:200px.*height:150px/);

  const shown = await visit(origin);
  await expectShownAndPicked(shown, 'plate.stl');
  await expectShownAndPicked(shown, 'chain.xyz');
  expect(await shown.workers()).toEqual(expect.arrayContaining(['facetry-atoms', 'facetry-mesh']));
  expect(shown.problems).toEqual([]);
}

describe.each(['npm', 'pnpm'])(
  'a Next.js app without configuration, installed with %s',
  (manager) => {
    test('renders a sized, labelled placeholder, hydrates cleanly, shows and picks in development', async () => {
      await expectToWork(await serve(`${NEXT} dev ${HOST}`, apps[manager]));
    });

    test('does the same in production', async () => {
      await run(`${NEXT} build`, apps[manager]);
      await expectToWork(await serve(`${NEXT} start ${HOST}`, apps[manager]));
    });
  },
);
