import type { Meta, StoryObj } from '@storybook/react-vite';
import { skylineFile } from '../../demo/src/samples/skyline.ts';
import { PrintQuote } from './print-quote.tsx';
// oxlint-disable-next-line import/default -- Vite gives the text of the file.
import source from './print-quote.tsx?raw';

/**
 * Drop a file, and `useMeshAnalysis` gives its size, volume and watertightness from a worker. Setting
 * `unit` converts nothing, so the page does that sum itself.
 */
const meta = {
  title: 'Recipes/Print quote',
  // Its whole journey is tested with real input, in print-quote.browser.test.tsx.
  tags: ['!test'],
  parameters: {
    height: 540,
    docs: { source: { code: source, language: 'tsx' }, canvas: { sourceState: 'shown' } },
  },
} satisfies Meta;

export default meta;

const file = skylineFile();

export const Live: StoryObj = { render: () => <PrintQuote sample={file} /> };
