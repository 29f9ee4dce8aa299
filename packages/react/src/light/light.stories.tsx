import type { Meta, StoryObj } from '@storybook/react-vite';
import {
  Light,
  ModelViewer,
  PickableMesh,
  ViewerProvider,
  type LightProps,
  type Vec3,
} from 'facetry';
import { LightPanel, MaterialPanel } from 'facetry/panels';
import { box } from '../../../../apps/demo/src/samples/box.ts';
import { bunnyMesh } from '../../../../apps/demo/src/samples/bunny.ts';

const meta = { title: 'Components/Light', component: Light } satisfies Meta<typeof Light>;

export default meta;

const cube = box(1, 1, 1);

/** Try the controls, or drag the small cube. */
export const OneLamp: StoryObj<LightProps & { direction?: Vec3 }> = {
  args: {
    type: 'point',
    position: [6, 9, 7],
    direction: [-1, -1, -1],
    ambient: '#404858',
    diffuse: '#fff2dc',
    marker: true,
  },
  // The table is made from the first member of the props' union.
  argTypes: {
    type: { description: 'A point light takes a `position`, and a directional one a `direction`.' },
    direction: { description: 'The way that a directional light travels.', control: 'object' },
  },
  render: (props: LightProps) => (
    <ModelViewer label="A bunny under a lamp" background="#161b24">
      <Light {...props} />
      <PickableMesh data={bunnyMesh} />
    </ModelViewer>
  ),
};

/** Drag the small cube to move the lamp, or use the panels. */
export const LightLab: StoryObj = {
  render: () => (
    <ViewerProvider>
      <div
        style={{
          display: 'grid',
          height: '100%',
          gridTemplate: 'minmax(0, 1fr) / minmax(0, 1fr) 290px',
        }}
      >
        <ModelViewer
          label="A cube under a lamp"
          background="#161b24"
          defaultCamera={{ position: [2.4, 1.7, 4.2], target: [0, 0.25, 0] }}
        >
          <Light
            id="lamp"
            type="point"
            position={[1.2, 1.05, 0.9]}
            ambient="#555555"
            diffuse="#fff2dc"
            marker
          />
          <PickableMesh
            id="cube"
            data={cube}
            defaultMaterial={{
              model: 'phong',
              diffuse: '#ff8a5c',
              specular: '#bbbbbb',
              shininess: 32,
            }}
          />
        </ModelViewer>
        <div style={{ overflowY: 'auto' }}>
          <LightPanel />
          <MaterialPanel />
        </div>
      </div>
    </ViewerProvider>
  ),
};

const FALLOFF = { linear: 0.02, quadratic: 0.012 };

/** Two lamps that fade with distance and a light on the camera. The floor is a plain three mesh. */
export const SeveralLights: StoryObj = {
  render: () => (
    <ModelViewer
      label="A bunny between two lamps"
      background="#10141b"
      defaultCamera={{ position: [4, 12, 32], target: [0, 3.5, 0] }}
    >
      <Light
        type="point"
        position={[-7, 7, 5]}
        diffuse={[2.2, 0.8, 0.2]}
        attenuation={FALLOFF}
        marker
      />
      <Light
        type="point"
        position={[7, 8, 3]}
        diffuse={[0.2, 0.9, 2.4]}
        attenuation={FALLOFF}
        marker
      />
      <Light
        type="directional"
        space="camera"
        direction={[0, -0.3, -1]}
        ambient="#282828"
        diffuse="#505050"
        specular="black"
      />
      <PickableMesh data={bunnyMesh} material={{ diffuse: '#e8e8e8' }} />
      <mesh rotation={[-Math.PI / 2, 0, 0]}>
        <circleGeometry args={[11, 96]} />
        <meshLambertMaterial color="#b8bcc4" />
      </mesh>
    </ModelViewer>
  ),
};
