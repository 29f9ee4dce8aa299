import { AtomCloud, PickableMesh } from 'facetry';
import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { prismMesh } from '../../../../apps/demo/src/samples/prism.ts';
import { proteinUrl } from '../../../../apps/demo/src/samples/protein.ts';
import { drag } from '../../../../testing/input.ts';
import { control, downloaded, press } from '../../../../testing/page.ts';
import { mountPanels } from '../fixtures/mount-panels.tsx';
import { Toolbar } from './toolbar.tsx';

const prism = <PickableMesh id="a" data={prismMesh} />;

test('a box drawn with the chosen tool selects, and undo and redo walk through it', async () => {
  const { state, viewer } = await mountPanels(
    prism,
    <Toolbar groups={['tools', 'history']} style={{ width: 460 }} />,
  );
  await expect.element(control('button', 'Undo')).toBeDisabled();
  await press('Box select');
  await viewer.whenSettled();
  await drag([
    [3, 3],
    [197, 147],
  ]);
  await expect.poll(() => state().selection.a?.size).toBe(6);
  await press('Undo');
  expect(state().selection.a.size).toBe(0);
  await press('Redo');
  expect(state().selection.a.size).toBe(6);
});

test('the keyboard alone chooses a view, the projection and the controls', async () => {
  const { state, viewer } = await mountPanels(prism, <Toolbar groups={['views', 'camera']} />);
  page.getByRole('application').element().focus();
  await userEvent.keyboard('{Tab}{Enter}');
  await expect.element(control('menuitem', 'Front')).toHaveFocus();
  await userEvent.keyboard('r{Enter}');
  await expect.element(control('button', 'Standard views')).toHaveFocus();
  await viewer.whenSettled();
  const [x, y, z] = state().camera.position;
  expect(Math.hypot(y, z) / x).toBeCloseTo(0);
  expect(x).toBeGreaterThan(1.5);
  await userEvent.keyboard('{ArrowRight}{ArrowRight}{ArrowRight}{Enter}{ArrowRight} ');
  expect(state().camera.projection).toBe('orthographic');
  expect(state().navigation.controls).toBe('fly');
});

test('it offers the tools that suit the models', async () => {
  await mountPanels(<AtomCloud src={proteinUrl} />, <Toolbar />);
  await expect.element(control('button', 'Same residue')).toBeInTheDocument();
  await expect.element(control('button', 'Fill to creases')).not.toBeInTheDocument();
});

test('the screenshot button downloads the picture', async () => {
  await mountPanels(prism, <Toolbar groups={['screenshot']} />);
  const file = await downloaded(() => press('Screenshot'));
  const { width, height } = await createImageBitmap(file);
  expect([file.name, width, height]).toEqual(['view.png', 200, 150]);
});
