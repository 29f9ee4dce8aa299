import type { Meta, StoryObj } from '@storybook/react-vite';
import {
  AtomCloud,
  createViewerStore,
  linkCameras,
  ModelViewer,
  PickableMesh,
  STANDARD_VIEWS,
  ViewerProvider,
  type Vec3,
  type ViewerHandle,
} from 'facetry';
import { CameraPanel } from 'facetry/panels';
import { useLayoutEffect, useRef, useState, type CSSProperties, type ReactElement } from 'react';
import { bunnyMesh } from '../../../../apps/demo/src/samples/bunny.ts';
import { crateMaps, crateMesh } from '../../../../apps/demo/src/samples/crate.ts';
import { proteinUrl } from '../../../../apps/demo/src/samples/protein.ts';

const meta = {
  title: 'Interaction/Camera',
  component: ModelViewer,
  argTypes: {
    controls: { control: 'inline-radio', options: ['orbit', 'fly', false] },
    sensitivity: { control: { type: 'range', min: 0.2, max: 3, step: 0.1 } },
    flySpeed: { control: { type: 'range', min: 0.1, max: 3, step: 0.1 } },
    turntableSpeed: { control: { type: 'range', min: -90, max: 90 } },
  },
  parameters: { controls: { include: /^(controls|sensitivity|flySpeed|turntable|orientation)/ } },
} satisfies Meta<typeof ModelViewer>;

export default meta;

type Story = StoryObj<typeof meta>;

const FILL: CSSProperties = { display: 'grid', height: '100%', gridTemplateRows: 'minmax(0, 1fr)' };

/** Ten crates along a loose spiral that leads away from the camera. */
const CRATES = Array.from({ length: 10 }, (_, i): { position: Vec3; rotation: Vec3 } => {
  const [angle, reach] = [2.4 * i, 1.5 * Math.sqrt(i) + 0.3 * i];
  return {
    position: [reach * Math.cos(angle), 0.6 * reach * Math.sin(angle), -1.1 * i],
    rotation: [0.35 * i + 0.4, 0.5 * i + 0.6, 0.1 * i],
  };
});

/** Click the picture, then fly with W, A, S and D, rise and sink with E and Q, and drag to look. */
export const FlyAmongCrates: Story = {
  args: { controls: 'fly', sensitivity: 1, flySpeed: 1 },
  render: (args) => {
    const { diffuseMap, specularMap } = crateMaps();
    const material = { diffuse: 'white', specular: 'white', diffuseMap, specularMap };
    return (
      <ModelViewer
        label="Ten crates"
        background="#1d2430"
        defaultCamera={{ position: [0, 0, 4.5], target: [0, 0, 0], fov: 45 }}
        {...args}
      >
        {CRATES.map((place, i) => (
          <PickableMesh
            key={i}
            id={`crate ${i + 1}`}
            data={crateMesh}
            material={material}
            {...place}
          />
        ))}
      </ModelViewer>
    );
  },
};

/** The keys 1 to 7 and F do the same. Click an atom first to fit the selection. */
export const StandardViews: Story = {
  args: { orientationGizmo: true, turntable: false, turntableSpeed: 20 },
  render: function Render(args): ReactElement {
    const viewer = useRef<ViewerHandle>(null);
    return (
      <div style={{ ...FILL, position: 'relative' }}>
        <ModelViewer ref={viewer} label="HIV protease" {...args}>
          <AtomCloud src={proteinUrl} />
        </ModelViewer>
        <div style={{ position: 'absolute', top: 12, left: 12, display: 'flex', gap: 6 }}>
          {STANDARD_VIEWS.map((view) => (
            <button key={view} type="button" onClick={() => viewer.current?.setView(view)}>
              {view}
            </button>
          ))}
          <button type="button" onClick={() => viewer.current?.fitSelection()}>
            fit selection
          </button>
        </div>
      </div>
    );
  },
};

/** Projection, field of view, near and far planes, and an off-centre frustum. */
export const Lens: Story = {
  render: (args) => (
    <ViewerProvider>
      <div style={{ ...FILL, gridTemplateColumns: 'minmax(0, 1fr) 290px' }}>
        <ModelViewer label="Bunny" {...args}>
          <PickableMesh data={bunnyMesh} />
        </ModelViewer>
        <div style={{ overflowY: 'auto' }}>
          <CameraPanel />
        </div>
      </div>
    </ViewerProvider>
  ),
};

/** `linkCameras` joins the cameras of two stores. Each keeps its own selection and lights. */
export const TwoViewersOneCamera: Story = {
  render: function Render(args): ReactElement {
    const [[left, right]] = useState(() => [createViewerStore(), createViewerStore()]);
    useLayoutEffect(() => linkCameras(left, right), [left, right]);
    return (
      <div style={{ ...FILL, gridTemplateColumns: '1fr 1fr', gap: 2 }}>
        <ModelViewer store={left} label="Smooth bunny" {...args}>
          <PickableMesh data={bunnyMesh} normals="smooth" />
        </ModelViewer>
        <ModelViewer store={right} label="Faceted bunny" {...args}>
          <PickableMesh data={bunnyMesh} normals="flat" wireframe />
        </ModelViewer>
      </div>
    );
  },
};
