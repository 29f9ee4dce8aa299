import { render } from '@testing-library/react';
import { StrictMode } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { click, drag, input } from '../../../testing/input.ts';
import { control, downloaded, enter, press, violations } from '../../../testing/page.ts';
import { countDifferences, readPixels } from '../../../testing/pixels.ts';
import { WATER_XYZ } from '../../../testing/shapes.ts';
import { App } from './app.tsx';
import { bunnyFile } from './samples/bunny.ts';
import { proteinUrl } from './samples/protein.ts';

const shows = (text) => expect.element(page.getByText(text).first()).toBeVisible();
const canvas = () => document.querySelector('canvas');
const choose = (...files) => userEvent.upload(document.querySelector('input[multiple]'), files);
const triangle = (name, more = '') =>
  new File([`${more}v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n`], name);

async function start(hash = '', [width, height] = [800, 570]) {
  await page.viewport(width, height);
  history.replaceState(null, '', location.pathname + location.search + hash);
  return render(<App />, { wrapper: StrictMode });
}

function middle(dx = 0) {
  const { x, y, width, height } = canvas().getBoundingClientRect();
  return [x + width / 2 + dx, y + height / 2 + 20];
}

function drop(files, clientX) {
  const dataTransfer = new DataTransfer();
  for (const file of files) dataTransfer.items.add(file);
  document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, clientX, bubbles: true }));
}

async function copyFrom(button, box) {
  await press(button);
  const { value } = control('textbox', box).element();
  await userEvent.keyboard('{Escape}');
  return value;
}

afterEach(() => {
  vi.restoreAllMocks();
  localStorage.clear();
});

test('a sample opens from the start page, and the sidebar follows hover and selection', async () => {
  await start();
  expect(await violations()).toEqual([]);
  await page.getByRole('button', { name: /Stanford bunny/ }).click();
  await shows('3,674 triangles');
  await click(middle());
  await shows('1 triangle selected');
  await expect
    .element(control('group', 'Inspector'))
    .toMatchTextContent(/Triangle \d+Under the pointer/);
  expect(location.hash).toBe('#sample=bunny');
  expect(await violations()).toEqual([]);
  await press('Dark theme');
  await expect.poll(() => readPixels(canvas()).at(1, 1)).toEqual([15, 18, 23, 255]);
  expect(await violations()).toEqual([]);
  await press('Light theme');
});

test('the crystal orbits, names the atom under the pointer, and times its frames', async () => {
  await start('#sample=crystal&atoms=10000');
  await shows('10,000 atoms');
  const before = readPixels(canvas());
  await drag([middle(), middle(30), middle(-30), middle(60)]);
  await shows(/^Frame [\d.]+ ms$/);
  expect(countDifferences(before, readPixels(canvas()), 40)).toBeGreaterThan(5000);
  await input({ move: middle() });
  await expect
    .element(control('group', 'Inspector'))
    .toMatchTextContent(/Atom \d+.*element(Cu|Ag)/);
});

test('a load can be cancelled', async () => {
  await start('#sample=crystal&atoms=50000000');
  await press('Cancel');
  await shows('Or try a sample');
  expect(location.hash).toBe('');
});

test('a model is chosen with its side files, and more are dropped beside it', async () => {
  await start();
  await choose(
    new File(['newmtl red\nKd 1 0 0\n'], 'paint.mtl'),
    triangle('sail.obj', 'mtllib paint.mtl\nusemtl red\n'),
  );
  await shows('1 triangle');
  expect(page.getByText(/warning/).elements()).toEqual([]);
  drop([triangle('sail.obj', 'mtllib lost.mtl\n'), bunnyFile()], 790);
  await shows('3,674 triangles');
  await shows(/lost\.mtl/);
  drop([new File(['newmtl red\n'], 'lost.mtl')], 10);
  await expect.element(page.getByText(/lost\.mtl/)).not.toBeInTheDocument();
  await press('Remove bunny.ply2');
  await expect.poll(() => page.getByRole('button', { name: /^Remove/ }).elements()).toHaveLength(2);
});

test('a small molecule opens with its bonds, and a dropped saved state is restored', async () => {
  await start();
  await choose(new File([WATER_XYZ], 'water.xyz'));
  await shows('2 bonds');
  await control('tab', 'Select').click();
  await enter('Select atoms where', 'index == 2');
  await control('tab', 'Export').click();
  const saved = await downloaded(() => press('Save'));
  await press('Undo');
  await expect.element(page.getByText('Atom 2 selected')).not.toBeInTheDocument();
  drop([saved], 10);
  await shows('Atom 2 selected');
});

test('a bad file gives its cause, and an address opens after it', async () => {
  await start();
  await choose(new File([(await bunnyFile().text()).slice(0, 9000)], 'cut.ply2'));
  await expect.element(page.getByRole('alert')).toMatchTextContent(/cut\.ply2/);
  await press('Open something else');
  await enter('Address of a file', proteinUrl);
  await shows('3aid.pdb');
  await shows(/^[\d,]+ atoms$/);
  expect(new URLSearchParams(location.hash.slice(1)).get('url')).toBe(proteinUrl);
});

test('a link restores the view, and the JSX describes it', async () => {
  const first = await start('#sample=protein');
  await enter('Show atoms where', 'chain == "A"');
  await control('combobox', 'Colour by').selectOptions('bFactor');
  await control('tab', 'Select').click();
  await enter('Select atoms where', 'index < 7');
  await shows('7 selected');
  await press('Orthographic');
  const code = await copyFrom('JSX', 'JSX');
  expect(code).toContain('filter={"chain == \\"A\\""}');
  expect(code).toMatch(/<AtomCloud\s+src="\/3aid.pdb"\s+colorBy="bFactor"/);
  expect(code).toContain('projection: "orthographic"');
  const link = await copyFrom('Share', 'Link');
  first.unmount();

  await start(new URL(link).hash);
  await shows(/^[\d,]+ of [\d,]+ shown$/);
  await shows('7 selected');
  expect(await copyFrom('JSX', 'JSX')).toBe(code);
});

test('a link to a local file asks for the file, and a damaged link says so', async () => {
  const first = await start();
  await choose(bunnyFile());
  await control('radio', 'Only').click();
  const { hash } = new URL(await copyFrom('Share', 'Link'));
  first.unmount();

  await start(hash.slice(0, -20));
  await shows('This link is damaged');
  location.hash = hash;
  await shows('This link shows bunny.ply2');
  await choose(bunnyFile());
  await expect.element(control('radio', 'Only')).toBeChecked();
});

test('labels are not discarded without a yes', async () => {
  const confirm = vi.spyOn(window, 'confirm').mockReturnValue(false);
  await start('#sample=bunny');
  await shows('3,674 triangles');
  await press('Add');
  drop([triangle('sail.obj')], 10);
  await vi.waitUntil(() => confirm.mock.calls.length > 0);
  await expect.element(control('textbox', 'Name of Label 1')).toBeInTheDocument();
  confirm.mockReturnValue(true);
  drop([triangle('sail.obj')], 10);
  await shows('sail.obj');
});

test('on a phone the panels are a sheet, and nothing overflows', async () => {
  await start('#sample=prism', [360, 640]);
  await expect.element(control('toolbar', 'View')).toBeVisible();
  expect(page.getByRole('tabpanel').elements()).toEqual([]);
  await control('tab', 'Objects').click();
  await shows('12 triangles');
  expect(document.documentElement.scrollWidth).toBe(360);
  expect(await violations()).toEqual([]);
  await control('tab', 'Objects').click();
  await expect.element(page.getByRole('tabpanel')).not.toBeInTheDocument();
  await userEvent.keyboard('?');
  await expect.element(control('dialog', 'Shortcuts')).toBeVisible();
});
