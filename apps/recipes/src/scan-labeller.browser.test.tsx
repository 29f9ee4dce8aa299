import { render } from '@testing-library/react';
import { readMesh } from 'facetry/formats';
import { expect, onTestFinished, test } from 'vitest';
import { page } from 'vitest/browser';
import { drag } from '../../../testing/input.ts';
import { control, downloaded, press, violations } from '../../../testing/page.ts';
import { bunnyFile, bunnyMesh } from '../../demo/src/samples/bunny.ts';
import { ScanLabeller } from './scan-labeller.tsx';

const button = (label) => page.getByRole('button', { name: label });
const count = (label) => Number(button(label).element().querySelector('small').textContent);

async function open() {
  const view = render(
    <main style={{ width: 620, height: 300 }}>
      <ScanLabeller scan={bunnyFile()} />
    </main>,
  );
  await expect.element(page.getByText('of 3674 faces')).toBeInTheDocument();
  expect(control('button', 'Undo')).toHaveAttribute('aria-disabled', 'true');
  return view;
}

test('labels made by brush and lasso survive an undo, a new visit and an export', async () => {
  onTestFinished(() => localStorage.clear());
  const first = await open();
  await drag([
    [150, 190],
    [190, 200],
  ]);
  await button('Body').click();
  await press('Lasso select');
  await drag([
    [40, 60],
    [260, 60],
    [260, 110],
    [40, 110],
  ]);
  await button('Ears').click();
  const [ears, body] = [count('Ears'), count('Body')];
  expect(Math.min(ears, body)).toBeGreaterThan(20);

  await press('Undo');
  expect([count('Ears'), count('Body')]).toEqual([0, body]);
  await press('Redo');
  await press('Save');
  expect(await violations()).toEqual([]);
  first.unmount();

  await open();
  const { faceValues } = await readMesh(await downloaded(() => press('Export PLY')));
  const facesOf = (label) =>
    [...faceValues.label.keys()].filter((it) => faceValues.label[it] === label);
  const heightOf = (face) => bunnyMesh.positions[3 * bunnyMesh.indices[3 * face] + 1];
  expect([facesOf(1).length, facesOf(3).length]).toEqual([ears, body]);
  expect(Math.min(...facesOf(1).map(heightOf))).toBeGreaterThan(
    Math.max(...facesOf(3).map(heightOf)),
  );
});
