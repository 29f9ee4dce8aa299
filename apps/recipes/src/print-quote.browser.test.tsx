import { render } from '@testing-library/react';
import { writeStl } from 'facetry/formats';
import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { control, violations } from '../../../testing/page.ts';
import { box } from '../../demo/src/samples/box.ts';
import { PrintQuote } from './print-quote.tsx';

const figures = () => [...document.querySelectorAll('dd, output')].map((it) => it.textContent);
const choose = (bytes, name) => page.getByLabelText('Drop an STL').upload(new File([bytes], name));

test('a customer gets a price for each file, in its own unit, unless it has a hole', async () => {
  render(
    <main style={{ width: 520, height: 480 }}>
      <PrintQuote />
    </main>,
  );
  await choose(writeStl(box(4, 2, 1)), 'inches.stl');
  await control('combobox', 'Unit of the file').selectOptions('in');
  await control('combobox', 'Plastic').selectOptions('Nylon');
  await expect.poll(figures).toEqual(['101.6 × 50.8 × 25.4 mm', '131.1 cm³', 'Yes', '€76.10']);
  expect(await violations()).toEqual([]);

  const lidless = writeStl(box(40, 20, 10), { faces: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] });
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([lidless], 'lidless.stl'));
  // No browser driver can drag a file in from the desktop.
  control('application', 'Your part')
    .element()
    .dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  await expect
    .poll(figures)
    .toEqual(['40.0 × 20.0 × 10.0 mm', '8 cm³', 'No: 4 faulty edges', 'Needs repair']);

  await choose('<!doctype html><title>Sign in</title>', 'download.stl');
  await expect.element(page.getByRole('alert')).toMatchTextContent('download.stl');
  expect(figures()).toEqual([]);
});
