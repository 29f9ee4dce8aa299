import type { Meta, StoryObj } from '@storybook/react-vite';
import { formatQuantity, useMeshAnalysis, useSelectionArea, type Vec3 } from 'facetry';
import type { ReactNode } from 'react';
import { StoriesOnly, ToolDemo, widen, type ToolDemoProps } from './fixtures/tool-demo.tsx';

/** Distances, angles, sections and a mesh's figures, all in the model's own unit. */
const meta = {
  title: 'Interaction/Measuring',
  parameters: { controls: { disable: true }, docs: { page: StoriesOnly } },
  render: (props) => <ToolDemo {...props} />,
} satisfies Meta<ToolDemoProps>;

export default meta;
type Story = StoryObj<ToolDemoProps>;

function measureCorners(...signs: Vec3[]): ToolDemoProps['begin'] {
  return ({ addMeasurement, objects }) => {
    const { min, max } = objects.model.bounds!;
    const cornerOf = (sign: Vec3): Vec3 => sign.map((it, k) => (it ? max : min)[k]) as Vec3;
    addMeasurement(signs.map((sign) => ({ objectId: 'model', point: cornerOf(sign) })));
  };
}

/** Click two points. They snap to a vertex nearby. */
export const Distance: Story = {
  args: { model: 'block', tool: { name: 'distance' }, begin: measureCorners([0, 0, 1], [1, 1, 1]) },
};

export const Angle: Story = {
  args: {
    model: 'block',
    tool: { name: 'angle' },
    begin: measureCorners([1, 0, 1], [0, 0, 1], [1, 1, 1]),
  },
};

export const Dihedral: Story = {
  args: {
    model: 'butane',
    tool: { name: 'dihedral' },
    begin: ({ addMeasurement }) =>
      addMeasurement([0, 1, 2, 3].map((index) => ({ objectId: 'model', index }))),
  },
};

/** Drag the solid knob to slide the plane, and the hollow one to turn it. */
export const Section: Story = { args: { model: 'bunny', tool: { name: 'section' } } };

function Figures(): ReactNode {
  const { analysis } = useMeshAnalysis('model');
  const { area = 0, unit } = useSelectionArea('model');
  if (!analysis) return 'Measuring…';
  const volume = formatQuantity(analysis.volume, analysis.unit, 3);
  return `Volume ${analysis.volumeIsEstimate ? 'about ' : ''}${volume}, selected ${formatQuantity(area, unit, 2)}`;
}

export const Analysis: Story = {
  args: { model: 'block', tool: { name: 'fill' }, begin: widen('fill'), children: <Figures /> },
};
