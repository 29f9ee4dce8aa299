import { AtomCloud, PickableMesh } from 'facetry';
import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { crateMaps, crateMesh } from '../../../../apps/demo/src/samples/crate.ts';
import { control, enter, press } from '../../../../testing/page.ts';
import { mountPanels } from '../fixtures/mount-panels.tsx';
import { ColorPanel, Legend, MaterialPanel, SurfacePanel } from '../index.ts';

const atoms = {
  positions: new Float32Array([0, 0, 4, 0, 0, 0, 0, 0, -4]),
  elements: new Uint8Array([8, 7, 7]),
  columns: { charge: new Float32Array([-2, 6, NaN]) },
};

test('a colour chosen in the material panel is the colour drawn', async () => {
  const { middle } = await mountPanels(<PickableMesh data={crateMesh} />, <MaterialPanel />);
  await control('combobox', 'Shading').selectOptions('unlit');
  await page.getByLabelText('Colour of Diffuse').fill('#ff8000');
  expect(await middle()).toEqual([255, 128, 0]);
  await enter('Diffuse', '0');
  expect(await middle()).toEqual([0, 0, 0]);
  await enter('Diffuse', '1');
  expect(await middle()).toEqual([255, 128, 0]);
});

test('a preset keeps the textures', async () => {
  const { entry } = await mountPanels(
    <PickableMesh id="a" data={crateMesh} defaultMaterial={crateMaps()} />,
    <MaterialPanel />,
  );
  await press('Gold');
  expect(entry().material).toMatchObject({ model: 'pbr', metalness: 1 });
  expect(entry().material.diffuseMap).toBe(crateMaps().diffuseMap);
});

test('culling from the surface panel changes what is picked', async () => {
  const { viewer, middle } = await mountPanels(<PickableMesh data={crateMesh} />, <SurfacePanel />);
  const near = viewer.pick(100, 75).distance;
  await control('radio', 'Front').click();
  expect(viewer.pick(100, 75).distance).toBeGreaterThan(near + 0.5);
  await control('radio', 'Both').click();
  expect(await middle()).toEqual([0, 0, 0]);
});

test('the legend hides and recolours an element', async () => {
  const { state, viewer, middle } = await mountPanels(
    <AtomCloud data={atoms} material={{ model: 'unlit' }} />,
    <Legend />,
  );
  state().setCamera({ position: [0, 0, 20], target: [0, 0, 0] });
  await press('Show O');
  await page.getByLabelText('Colour of N').fill('#00ff00');
  expect(await middle()).toEqual([0, 255, 0]);
  expect(viewer.pick(100, 75).index).toBe(1);
  await press('Show O');
  await viewer.whenSettled();
  expect(viewer.pick(100, 75).index).toBe(0);
});

test('colouring by a column gives the legend its range, which can be set and reset', async () => {
  await mountPanels(
    <AtomCloud data={atoms} />,
    <>
      <ColorPanel />
      <Legend />
    </>,
  );
  const legend = control('group', 'Legend');
  await control('combobox', 'Colour by').selectOptions('charge');
  await expect.element(legend).toMatchTextContent('charge-226No value1');
  await enter('High', '10');
  await expect.element(legend).toMatchTextContent('-2410');
  await enter('Low', '9.9996');
  await expect.element(legend).toMatchTextContent('9.99969.999810');
  await expect.element(control('textbox', 'Low')).toHaveValue('9.9996');
  await press('Reset Range');
  await expect.element(legend).toMatchTextContent('-226');
});
