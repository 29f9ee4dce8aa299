import type { Meta, StoryObj } from '@storybook/react-vite';
import { Annotation, AtomCloud, ModelViewer, PickableMesh, useViewer, type Hit } from 'facetry';
import { useState, type ReactNode } from 'react';
import { bunnyMesh } from '../../../../apps/demo/src/samples/bunny.ts';
import { trajectoryFile } from '../../../../apps/demo/src/samples/trajectory.ts';

const meta = { title: 'Components/Annotation', component: Annotation } satisfies Meta<
  typeof Annotation
>;

export default meta;
type Story = StoryObj<typeof meta>;

const ripple = trajectoryFile(12);

/** Click to pin a note. Turn the bunny, and those on its far side fade. */
export const OnFaces: Story = {
  args: { hiddenOpacity: 0.2 },
  render: function Render(props) {
    const [faces, setFaces] = useState([400, 1500, 2600, 3300]);
    const pin = ({ index }: Hit): void => setFaces([...new Set([...faces, index])]);
    return (
      <ModelViewer label="A bunny with notes">
        <PickableMesh data={bunnyMesh} selection={faces} onPick={pin}>
          {faces.map((face) => (
            <Annotation key={face} {...props} index={face}>
              Face {face}{' '}
              <button onClick={() => setFaces(faces.filter((it) => it !== face))}>Remove</button>
            </Annotation>
          ))}
        </PickableMesh>
      </ModelViewer>
    );
  },
};

function FrameSlider(): ReactNode {
  const frame = useViewer(({ objects }) => objects.sheet?.frame ?? 0);
  const setObject = useViewer((state) => state.setObject);
  return (
    <label style={{ display: 'grid' }}>
      Atom 600, frame {frame}
      <input
        type="range"
        max={11}
        value={frame}
        onChange={(event) => setObject('sheet', { frame: event.target.valueAsNumber })}
      />
    </label>
  );
}

/** The content keeps React context, here the viewer's store, and follows its atom through time. */
export const OnAnAtom: Story = {
  render: () => (
    <ModelViewer label="A rippling sheet">
      <AtomCloud id="sheet" src={ripple}>
        <Annotation index={600}>
          <FrameSlider />
        </Annotation>
      </AtomCloud>
    </ModelViewer>
  ),
};
