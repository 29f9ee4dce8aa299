import type { Meta, StoryObj } from '@storybook/react-vite';
import { defectsFile } from '../../demo/src/samples/defects.ts';
import { SimulationDashboard } from './simulation-dashboard.tsx';
import source from './simulation-dashboard.tsx?raw';
import { recipeDocs } from './recipe-docs.tsx';

/**
 * The plot reads its columns with `useAtomFrame`, draws the store's `selection` and `hover`, and
 * calls `select`. That is the whole link: a dot's index is its atom's.
 */
const meta = {
  title: 'Recipes/Simulation dashboard',
  // Its whole journey is tested with real input, in simulation-dashboard.browser.test.tsx.
  tags: ['!test'],
  parameters: { height: 540, docs: recipeDocs(source) },
} satisfies Meta;

export default meta;

const file = defectsFile(14);

export const Live: StoryObj = { render: () => <SimulationDashboard run={file} /> };
