import { AtomCloud, PickableMesh } from 'facetry';
import { readMesh } from 'facetry/formats';
import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { prismMesh } from '../../../../apps/demo/src/samples/prism.ts';
import { click, input } from '../../../../testing/input.ts';
import { control, downloaded, enter, press } from '../../../../testing/page.ts';
import { readPixels } from '../../../../testing/pixels.ts';
import { mountPanels } from '../fixtures/mount-panels.tsx';
import {
  AnalysisPanel,
  ExportPanel,
  Inspector,
  LabelPanel,
  MeasurePanel,
  SelectionPanel,
} from '../index.ts';

const prism = <PickableMesh id="a" data={prismMesh} />;
const pair = (
  <AtomCloud
    id="a"
    radius={1}

    data={{
      positions: new Float32Array([-1.5, 0, 0, 1.5, 0, 0]),
      elements: new Uint8Array([8, 26]),
      columns: { charge: new Float32Array([-0.5, 2.25]) },
    }}
  />
);
const FRONT = { position: [0, 0, 10], target: [0, 0, 0] };
const [LEFT, RIGHT] = [
  [64, 75],
  [136, 75],
];
const shows = (text) => expect.element(page.getByText(text)).toBeVisible();

test('the inspector names the atom under the pointer, and else the selected one', async () => {
  const { state } = await mountPanels(pair, <Inspector />);
  state().setCamera(FRONT);
  const inspector = control('group', 'Inspector');
  await click(LEFT);
  await input({ move: RIGHT });
  await expect.element(inspector).toMatchTextContent(/Atom 1Under the pointer.*elementFe/);
  await expect.element(inspector).toMatchTextContent('charge2.25');
  await input({ move: [100, 400] });
  await expect.element(inspector).toMatchTextContent(/Atom 0Selected.*elementO/);
});

test('the selection panel widens and inverts a click, and gives its area', async () => {
  const { state } = await mountPanels(prism, <SelectionPanel />);
  state().setCamera(FRONT);
  await click([110, 80]);
  await shows('1 triangle selected, area 2.25');
  await press('To creases');
  await shows('2 triangles selected, area 4.5');
  await press('Invert');
  await shows('10 triangles selected, area 22.5');
  await press('Clear “Selection”');
  await shows('Nothing is selected.');
});

test('an expression selects atoms, and a mistake in it is marked', async () => {
  const { state } = await mountPanels(pair, <SelectionPanel />);
  await enter('Select atoms where', 'charge > 0');
  await expect.poll(() => state().selection.a?.toJSON()).toEqual([1]);
  await enter('Select atoms where', '1 < chrage');
  await expect.element(page.getByRole('mark')).toMatchTextContent(/^chrage$/);
});

test('labels are made, renamed and selected, and a taken name is refused', async () => {
  const { state } = await mountPanels(prism, <LabelPanel />);
  state().select('a', [2, 3]);
  await enter('Name of a new label', 'Lid');
  await press('Add');
  await enter('Name of Label 1', 'Lid');
  await expect.element(page.getByRole('alert')).toMatchTextContent('Lid');
  await enter('Name of Lid', 'Top');
  state().clearSelection();
  await press('Select Top');
  expect(state().labels.map(({ name }) => name)).toEqual(['Top', 'Label 1']);
  expect(state().selection.a.toJSON()).toEqual([2, 3]);
});

test('two clicks measure a distance, which can be removed', async () => {
  const { state, viewer } = await mountPanels(pair, <MeasurePanel />);
  state().setCamera(FRONT);
  await press('Distance');
  await viewer.whenSettled();
  await click(LEFT);
  await click(RIGHT);
  await page.getByRole('button', { name: /^Remove Distance 3(\.0+)?\sÅ/ }).click();
  expect(state().measurements).toEqual([]);
});

test('the analysis carries the unit, and calls the volume of an open mesh an estimate', async () => {
  const open = { positions: prismMesh.positions, indices: prismMesh.indices.slice(3) };
  const { entry } = await mountPanels(<PickableMesh id="a" data={open} />, <AnalysisPanel />);
  await control('combobox', 'Unit').selectOptions('mm');
  await shows('3 × 1.5 × 2 mm');
  await shows(/^about 9(\.0+)?\smm³$/);
  await expect.element(control('group', 'Analysis')).toMatchTextContent('Open edges3');
  await control('switch', 'Show defects').click();
  expect(entry().showDefects).toBe(true);
});

test('a label downloads as an STL of its faces, and a screenshot at the size asked', async () => {
  const { state } = await mountPanels(prism, <ExportPanel />);
  state().select('a', [4, 5]);
  state().labelSelection('Lid');
  await control('combobox', 'Contents').selectOptions('Lid');
  const stl = await downloaded(() => press('STL'));
  const { indices, positions } = await readMesh(stl);
  expect([stl.name, indices.length, positions[1]]).toEqual(['view-Lid.stl', 6, 0.75]);

  await enter('Width', '80');
  await control('switch', 'Transparent background').click();
  const picture = readPixels(await createImageBitmap(await downloaded(() => press('Screenshot'))));
  expect([picture.width, picture.height, picture.at(0, 0)[3]]).toEqual([80, 60, 0]);
});

test('a saved file restores the state, and a bad one is refused and changes nothing', async () => {
  const { state } = await mountPanels(prism, <ExportPanel />);
  const restore = (file) => userEvent.upload(document.querySelector('input[type=file]'), file);
  state().select('a', [7]);
  const saved = await downloaded(() => press('Save'));
  state().select('a', [1]);
  await restore(new File(['solid'], 'part.stl'));
  await expect.element(page.getByRole('alert')).toMatchTextContent('part.stl is not a saved state');
  expect(state().selection.a.toJSON()).toEqual([1]);
  await restore(saved);
  await expect.poll(() => state().selection.a.toJSON()).toEqual([7]);
  await expect.element(page.getByRole('alert')).not.toBeInTheDocument();
});

test('with nothing under the pointer, the inspector gives the cell and the frame’s properties', async () => {
  const text = '1\nLattice="2 0 0 -1 1.7320508 0 0 0 5" energy=-12.3456\nMg 0 0 0\n';
  await mountPanels(<AtomCloud src={new File([text], 'hcp.xyz')} />, <Inspector />);
  await shows('-12.3456');
  await shows('2 × 2 × 5 Å');
  await shows('90° · 90° · 120°');
});
