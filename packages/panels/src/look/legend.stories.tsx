import type { Meta, StoryObj } from '@storybook/react-vite';
import { AtomCloud } from 'facetry';
import { proteinUrl } from '../../../../apps/demo/src/samples/protein.ts';
import { Workbench } from '../fixtures/workbench.tsx';
import { Legend } from '../index.ts';

const meta = { title: 'Panels/Legend', component: Legend } satisfies Meta<typeof Legend>;

export default meta;

/** Recolour an element, or hide its atoms. */
export const Elements: StoryObj<typeof meta> = {
  args: { object: 'protein' },
  render: (args) => (
    <Workbench models={<AtomCloud id="protein" src={proteinUrl} />} over={<Legend {...args} />} />
  ),
};
