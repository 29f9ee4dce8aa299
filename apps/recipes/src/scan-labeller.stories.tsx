import type { Meta, StoryObj } from '@storybook/react-vite';
import { bunnyFile } from '../../demo/src/samples/bunny.ts';
import { ScanLabeller } from './scan-labeller.tsx';
import source from './scan-labeller.tsx?raw';
import { recipeDocs } from './recipe-docs.tsx';

/**
 * The brush, the lasso, labels and undo are all in the store, so the page only adds its classes.
 * `save` keeps the work for the next visit, and `exportMarks` writes a label for each face.
 */
const meta = {
  title: 'Recipes/Scan labeller',
  // Its whole journey is tested with real input, in scan-labeller.browser.test.tsx.
  tags: ['!test'],
  parameters: { height: 540, docs: recipeDocs(source) },
} satisfies Meta;

export default meta;

const file = bunnyFile();

export const Live: StoryObj = { render: () => <ScanLabeller scan={file} /> };
