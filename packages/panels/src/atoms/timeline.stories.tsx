import type { Meta, StoryObj } from '@storybook/react-vite';
import { AtomCloud } from 'facetry';
import { trajectoryFile } from '../../../../apps/demo/src/samples/trajectory.ts';
import { Workbench } from '../fixtures/workbench.tsx';
import { Timeline } from '../index.ts';

const meta = { title: 'Panels/Timeline', component: Timeline } satisfies Meta<typeof Timeline>;

export default meta;

const ripple = (
  <AtomCloud
    id="ripple"
    src={trajectoryFile(18)}
    representation="ball-and-stick"
    colorBy="z"
    colorRange={[-2, 2]}
  />
);

export const PlayATrajectory: StoryObj<typeof meta> = {
  args: { object: 'ripple', style: { width: 420 } },
  render: (args) => <Workbench models={ripple} over={<Timeline {...args} />} />,
};
