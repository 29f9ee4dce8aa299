import { PickableMesh } from 'facetry';
import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { prismMesh } from '../../../../apps/demo/src/samples/prism.ts';
import { drag } from '../../../../testing/input.ts';
import { control, enter, press } from '../../../../testing/page.ts';
import { mountPanels } from '../fixtures/mount-panels.tsx';
import { CameraPanel, LightPanel, ObjectList, SectionPanel, TransformPanel } from '../index.ts';

const prism = <PickableMesh id="a" data={prismMesh} />;
const FRONT = { position: [0.1, 0.2, 8], target: [0.1, 0.2, 0] };

test('tabbing through the camera panel leaves the camera exactly as it was', async () => {
  const { state } = await mountPanels(prism, <CameraPanel />);
  const before = state().camera;
  await control('textbox', 'Position X').click();
  await userEvent.keyboard('{Tab}'.repeat(12));
  expect(state().camera).toBe(before);
});

test('a number applies on Enter, an emptied one is automatic, and a refused one is explained', async () => {
  const { state } = await mountPanels(prism, <CameraPanel />);
  await control('textbox', 'Far').fill('120');
  expect(state().camera.far).toBe(null);
  await userEvent.keyboard('{Enter}');
  expect(state().camera.far).toBe(120);
  await enter('Far', '');
  expect(state().camera.far).toBe(null);
  state().setCamera({ up: [0, 1, 0] });
  await enter('Up Y', '0');
  await expect.element(page.getByRole('alert')).toMatchTextContent(/not all 0/);
});

test.each(['Perspective', 'Orthographic'])(
  'an off-centre frustum starts as the %s view was',
  async (name) => {
    const { state, viewer } = await mountPanels(prism, <CameraPanel />);
    await control('radio', name).click();
    const before = viewer.getMatrices().projection;
    await control('switch', 'Off-centre frustum').click();
    expect(state().camera.frustum).not.toBe(null);
    viewer.getMatrices().projection.forEach((value, n) => expect(value).toBeCloseTo(before[n]));
  },
);

test('a light can be added, dimmed and removed, and the picture follows', async () => {
  const { state, middle } = await mountPanels(prism, <LightPanel />);
  const before = await middle();
  await press('Remove key');
  await press('Remove fill');
  expect(await middle()).toEqual([0, 0, 0]);
  await press('Add a light');
  const bright = Math.max(...(await middle()));
  await enter('Diffuse', '0.1');
  expect(Math.max(...(await middle()))).toBeLessThan(bright - 20);
  expect(state().lights).toMatchObject([{ type: 'point', marker: true }]);
  await press('Reset Lights');
  expect(await middle()).toEqual(before);
});

test('a light that stops following the camera stays where it is', async () => {
  const { state, middle } = await mountPanels(prism, <LightPanel />);
  const before = await middle();
  await control('switch', 'Follows the camera').click();
  expect(state().lights[0].space).toBe('world');
  (await middle()).forEach((channel, n) => expect(Math.abs(channel - before[n])).toBeLessThan(2));
});

test('the section slider moves a cut that picks land on', async () => {
  const { state, viewer } = await mountPanels(prism, <SectionPanel />);
  state().setCamera(FRONT);
  const depth = async () => (await viewer.whenSettled(), viewer.pick(100, 75).point[2]);
  await press('Add a plane');
  expect(await depth()).toBeCloseTo(0);
  const { x, y, width, height } = control('slider', 'Position')
    .element()
    .parentElement.getBoundingClientRect();
  await drag([
    [x + width / 2, y + height / 2],
    [x + 30, y],
  ]);
  expect(await depth()).toBeGreaterThan(0.1);
  await enter('Position', '-0.5');
  expect(await depth()).toBeCloseTo(-0.5);
  await press('Keep the other side');
  expect(await depth()).toBeCloseTo(1);
  await expect.element(control('textbox', 'Position')).toHaveValue('-0.5');
  await press('Remove Plane 1');
  await press('Add a slab');
  await enter('Thickness', '0.6');
  expect(await depth()).toBeCloseTo(0.3);
  expect(state().clipPlanes).toHaveLength(2);
});

test('panels work on the model that is chosen in the list', async () => {
  const { state } = await mountPanels(
    <>
      {prism}
      <PickableMesh id="b" data={prismMesh} />
    </>,
    <>
      <ObjectList />
      <TransformPanel />
    </>,
  );
  await page.getByRole('button', { name: /^b/ }).click();
  await enter('Rotation ° Z', '90');
  await press('Show a');
  expect(state().objects.b.rotation).toEqual([0, 0, Math.PI / 2]);
  expect([state().objects.a.rotation, state().objects.a.visible]).toEqual([undefined, false]);
});

test('the list shows warnings as text, and hides and isolates parts', async () => {
  const layer = (name, z) => `o ${name}\nv -1 -1 ${z}\nv 1 -1 ${z}\nv 0 2 ${z}\nf -3 -2 -1\n`;
  const file = new File(
    ['mtllib <b>gone.mtl\n', layer('lid', 2), layer('shelf', 1), layer('floor', 0)],
    'stack.obj',
  );
  const { state, viewer } = await mountPanels(<PickableMesh id="a" src={file} />, <ObjectList />);
  state().setCamera(FRONT);
  const front = async () => (await viewer.whenSettled(), viewer.pick(100, 75)?.part);
  await expect.element(page.getByText(/<b>gone\.mtl/)).toBeVisible();
  await page.getByText('3 parts').click();
  await press('Show lid');
  expect(await front()).toBe(1);
  await press('Isolate floor');
  expect(await front()).toBe(2);
  await press('Show floor');
  expect(await front()).toBe(undefined);
  await press('Show all');
  expect(await front()).toBe(0);
});
