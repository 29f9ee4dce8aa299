import type { Meta, StoryObj } from '@storybook/react-vite';
import { ModelViewer } from 'facetry';
import { bunnyFile } from '../../../../apps/demo/src/samples/bunny.ts';

/**
 * The picture, with its camera, lights and controls. Give it a `src`, or models and any other fiber
 * objects as children. It also takes the props of a `div`. The methods of its `ref` are in
 * [the reference](?path=/docs/reference-viewer--docs#modelviewer).
 */
const meta = {
  title: 'Components/ModelViewer',
  component: ModelViewer,
  argTypes: { controls: { control: 'inline-radio', options: ['orbit', 'fly', false] } },
} satisfies Meta<typeof ModelViewer>;

export default meta;

const bunny = bunnyFile();

/** Drag to turn it, and click a triangle. */
export const OneFile: StoryObj<typeof meta> = {
  args: {
    label: 'The Stanford bunny',
    quality: 'auto',
    controls: 'orbit',
    ambientOcclusion: true,
    outlines: false,
    orientationGizmo: false,
    turntable: false,
  },
  render: (props) => <ModelViewer src={bunny} {...props} />,
};
