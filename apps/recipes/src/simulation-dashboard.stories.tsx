import type { Meta, StoryObj } from '@storybook/react-vite';
import { defectsFile } from '../../demo/src/samples/defects.ts';
import { SimulationDashboard } from './simulation-dashboard.tsx';
// oxlint-disable-next-line import/default -- Vite gives the text of the file.
import source from './simulation-dashboard.tsx?raw';

/**
 * The plot reads its columns with `useAtomFrame`, draws the store's `selection` and `hover`, and
 * calls `select`. That is the whole link: a dot's index is its atom's.
 */
const meta = {
  title: 'Recipes/Simulation dashboard',
  // Its whole journey is tested with real input, in simulation-dashboard.browser.test.tsx.
  tags: ['!test'],
  parameters: {
    height: 540,
    docs: { source: { code: source, language: 'tsx' }, canvas: { sourceState: 'shown' } },
  },
} satisfies Meta;

export default meta;

const file = defectsFile(14);

export const Live: StoryObj = { render: () => <SimulationDashboard run={file} /> };
