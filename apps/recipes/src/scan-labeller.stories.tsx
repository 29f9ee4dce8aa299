import type { Meta, StoryObj } from '@storybook/react-vite';
import { bunnyFile } from '../../demo/src/samples/bunny.ts';
import { ScanLabeller } from './scan-labeller.tsx';
// oxlint-disable-next-line import/default -- Vite gives the text of the file.
import source from './scan-labeller.tsx?raw';

/**
 * The brush, the lasso, labels and undo are all in the store, so the page only adds its classes.
 * `save` keeps the work for the next visit, and `exportMarks` writes a label for each face.
 */
const meta = {
  title: 'Recipes/Scan labeller',
  // Its whole journey is tested with real input, in scan-labeller.browser.test.tsx.
  tags: ['!test'],
  parameters: {
    height: 540,
    docs: { source: { code: source, language: 'tsx' }, canvas: { sourceState: 'shown' } },
  },
} satisfies Meta;

export default meta;

const file = bunnyFile();

export const Live: StoryObj = { render: () => <ScanLabeller scan={file} /> };
