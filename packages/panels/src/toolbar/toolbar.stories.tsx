import type { Meta, StoryObj } from '@storybook/react-vite';
import { PickableMesh } from 'facetry';
import { bunnyMesh } from '../../../../apps/demo/src/samples/bunny.ts';
import { Workbench } from '../fixtures/workbench.tsx';
import { Toolbar } from '../index.ts';

const meta = { title: 'Panels/Toolbar', component: Toolbar } satisfies Meta<typeof Toolbar>;

export default meta;

const GROUPS = ['tools', 'views', 'camera', 'history', 'screenshot'] as const;

/** It offers the tools that suit what is loaded. */
export const OverTheView: StoryObj<typeof meta> = {
  args: { orientation: 'horizontal', groups: GROUPS },
  argTypes: { groups: { control: 'check', options: GROUPS } },
  render: (args) => (
    <Workbench models={<PickableMesh data={bunnyMesh} />} over={<Toolbar {...args} />} />
  ),
};
