import type { Meta, StoryObj } from '@storybook/react-vite';
import { skylineFile } from '../../demo/src/samples/skyline.ts';
import { PrintQuote } from './print-quote.tsx';
import source from './print-quote.tsx?raw';
import { recipeDocs } from './recipe-docs.tsx';

/**
 * Drop a file, and `useMeshAnalysis` gives its size, volume and watertightness from a worker. Setting
 * `unit` converts nothing, so the page does that sum itself.
 */
const meta = {
  title: 'Recipes/Print quote',
  // Its whole journey is tested with real input, in print-quote.browser.test.tsx.
  tags: ['!test'],
  parameters: { height: 540, docs: recipeDocs(source) },
} satisfies Meta;

export default meta;

const file = skylineFile();

export const Live: StoryObj = { render: () => <PrintQuote sample={file} /> };
