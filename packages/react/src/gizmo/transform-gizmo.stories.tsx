import type { Meta, StoryObj } from '@storybook/react-vite';
import { ModelViewer, PickableMesh, TransformGizmo, ViewerProvider } from 'facetry';
import { TransformPanel } from 'facetry/panels';
import { bunnyMesh } from '../../../../apps/demo/src/samples/bunny.ts';

const meta = {
  title: 'Components/TransformGizmo',
  component: TransformGizmo,
  args: { objectId: 'bunny', modes: ['move', 'turn', 'scale'], size: 80 },
  argTypes: {
    objectId: { control: false },
    modes: { control: 'inline-check', options: ['move', 'turn', 'scale'] },
  },
} satisfies Meta<typeof TransformGizmo>;

export default meta;

/** Arrows and squares move, arcs turn, and balls stretch: all three axes alike with Shift. */
export const MoveTurnScale: StoryObj<typeof meta> = {
  render: (args) => (
    <ViewerProvider>
      <div
        style={{
          display: 'grid',
          height: '100%',
          gridTemplate: 'minmax(0, 1fr) / minmax(0, 1fr) 290px',
        }}
      >
        <ModelViewer label="A bunny with handles" orientationGizmo>
          <PickableMesh id="bunny" data={bunnyMesh} />
          <TransformGizmo {...args} />
          <gridHelper args={[20, 20, '#9aa5b5', '#cdd4de']} />
        </ModelViewer>
        <div style={{ overflowY: 'auto' }}>
          <TransformPanel />
        </div>
      </div>
    </ViewerProvider>
  ),
};
