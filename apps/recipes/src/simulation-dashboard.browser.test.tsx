import { render } from '@testing-library/react';
import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { click, drag, input } from '../../../testing/input.ts';
import { control, press, violations } from '../../../testing/page.ts';
import { dumpFrame } from '../../demo/src/samples/lammps-dump.ts';
import { SimulationDashboard } from './simulation-dashboard.tsx';

/** Three atoms in a row. The first is in the lattice, and so is hidden until it is selected. */
const frame = (step, energies) =>
  dumpFrame({
    step,
    box: [
      [-6, 6],
      [-6, 6],
      [-6, 6],
    ],
    columns: 'id type x y z c_csp c_pe',
    rows: [0, -5, 5].map((x, row) => [row + 1, 1, x, 0, 0, 4 * row, energies[row]]),
  });
const run = new File([frame(0, [-4, -3, -2]), frame(1, [-2, -3, -4])], 'run.dump');

const dots = (kind) => document.querySelector(`path.${kind}`).getAttribute('d');

test('the plot and the picture share one selection, and the plot follows the frame', async () => {
  render(
    <main style={{ width: 620, height: 460 }}>
      <SimulationDashboard run={run} />
    </main>,
  );
  await expect.poll(() => dots('all')).toBe('M2 2h0M50 50h0M98 98h0');
  const { left, bottom } = control('img', 'c_pe against c_csp').element().getBoundingClientRect();
  await drag([
    [left + 60, bottom - 60],
    [left - 10, bottom + 10],
  ]);
  await expect.poll(() => dots('selected')).toBe('M2 2h0');

  // The atom has come into the picture, where a click with Ctrl takes it out again.
  await expect.element(page.getByText('1 of 3 atoms selected')).toBeVisible();
  await expect
    .poll(async () => (await input({ move: [150, 230] }), dots('hovered')))
    .toBe('M2 2h0');
  await click([150, 230], 'Control');
  await expect.poll(() => dots('selected')).toBe('');

  await press('Undo');
  await press('Next frame');
  await expect.poll(() => dots('all')).toBe('M2 98h0M50 50h0M98 2h0');
  expect(dots('selected')).toBe('M2 98h0');
  expect(await violations()).toEqual([]);
});
