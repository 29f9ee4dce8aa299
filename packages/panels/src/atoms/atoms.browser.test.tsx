import { AtomCloud, PickableMesh } from 'facetry';
import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { defectsFile } from '../../../../apps/demo/src/samples/defects.ts';
import { prismMesh } from '../../../../apps/demo/src/samples/prism.ts';
import { trajectoryFile } from '../../../../apps/demo/src/samples/trajectory.ts';
import { control, enter, press } from '../../../../testing/page.ts';
import { mountPanels } from '../fixtures/mount-panels.tsx';
import { AtomPanel, FilterPanel, Timeline } from '../index.ts';

const BOX = 'Show atoms where';

test('a filter counts what is left, and a mistake is marked at its place', async () => {
  const file = defectsFile(6);
  const rows = (await file.text()).trim().split('\n').slice(9);
  const cobalt = rows.filter((row) => row.includes('Co')).length;
  const { entry } = await mountPanels(<AtomCloud id="a" src={file} />, <FilterPanel />);
  await press('type');
  await userEvent.keyboard('== 2{Enter}');
  await expect.element(page.getByText(`${cobalt} of ${rows.length} shown`)).toBeVisible();

  await enter(BOX, 'type == 1 && c_ep > 0');
  await expect.element(page.getByRole('alert').getByRole('mark')).toMatchTextContent(/^c_ep$/);
  await expect.element(control('textbox', BOX)).toBeInvalid();
  expect(entry().visibleCount).toBe(cobalt);

  await press(`Clear “${BOX}”`);
  await expect.element(page.getByText(`${rows.length} of ${rows.length} shown`)).toBeVisible();
});

test('the timeline steps, wraps, scrubs and plays', async () => {
  const { entry } = await mountPanels(<AtomCloud id="a" src={trajectoryFile(5)} />, <Timeline />);
  const shown = () => expect.poll(() => entry().shownFrame, { interval: 5 });
  await press('Previous frame');
  await shown().toBe(4);
  await press('Next frame');
  await shown().toBe(0);
  control('slider', 'Frame').element().focus();
  await userEvent.keyboard('{ArrowRight}{ArrowRight}');
  await shown().toBe(2);
  await press('Play');
  await shown().not.toBe(2);
  await press('Pause');
  expect(entry().playing).toBe(false);
});

test('the atom panel finds bonds, copies the cell and adds arrows', async () => {
  const { entry, viewer } = await mountPanels(
    <AtomCloud id="a" src={trajectoryFile(1)} />,
    <AtomPanel />,
  );
  await control('radio', 'Ball and stick').click();
  await expect.element(page.getByText('1,716 bonds')).toBeVisible();
  await enter('Supercell X', '2');
  await control('combobox', 'Arrows').selectOptions('velocity');
  await viewer.whenSettled();
  expect(viewer.bounds().max[0]).toBeGreaterThan(110);
  expect(entry().arrows.vector).toBe('velocity');
});

test('panels for atoms are absent beside a mesh', async () => {
  await mountPanels(
    <PickableMesh data={prismMesh} />,
    <>
      <AtomPanel />
      <FilterPanel />
      <Timeline />
    </>,
  );
  expect(page.getByRole('group').elements()).toEqual([]);
});
