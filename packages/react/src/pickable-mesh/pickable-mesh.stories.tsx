import type { Meta, StoryObj } from '@storybook/react-vite';
import {
  Light,
  ModelViewer,
  PickableMesh,
  ViewerProvider,
  useViewer,
  type ModelViewerProps,
  type PickableMeshProps,
} from 'facetry';
import { Legend } from 'facetry/panels';
import { useMemo, useState, type ReactNode } from 'react';
import { BufferAttribute, BufferGeometry, MeshNormalMaterial, TorusKnotGeometry } from 'three';
import { cadPart, scan } from '../../../../apps/bench/src/scenes/mesh-scenes.ts';
import { blocks } from '../../../../apps/demo/src/samples/blocks.ts';
import { bunnyMesh } from '../../../../apps/demo/src/samples/bunny.ts';
import { crateMaps, crateMesh } from '../../../../apps/demo/src/samples/crate.ts';
import { prismMesh } from '../../../../apps/demo/src/samples/prism.ts';
import { skylineFile } from '../../../../apps/demo/src/samples/skyline.ts';

const meta = {
  title: 'Components/PickableMesh',
  component: PickableMesh,
  render: (props) => (
    <ModelViewer label="A mesh">
      <PickableMesh {...props} />
    </ModelViewer>
  ),
  argTypes: {
    data: { control: false },
    geometry: { control: false },
    src: { control: false },
    normals: { control: 'inline-radio', options: ['crease', 'flat', 'smooth', 'file'] },
    cull: { control: 'inline-radio', options: ['none', 'back', 'front', 'both'] },
    winding: { control: 'inline-radio', options: ['ccw', 'cw'] },
    wireframe: { control: 'inline-radio', options: [false, true, 'only'] },
  },
} satisfies Meta<typeof PickableMesh>;

export default meta;

type Story = StoryObj<typeof meta>;

/** A triangle on the bunny's flank. */
const BUNNY_FACE = 652;

const CORNER = {
  position: 'absolute',
  top: 12,
  left: 12,
  font: '14px system-ui',
  color: '#1c2430',
} as const;

/** A viewer with something in its corner, which may read the store. */
function Captioned({ caption, ...viewer }: ModelViewerProps & { caption: ReactNode }): ReactNode {
  return (
    <ViewerProvider>
      <div style={{ position: 'relative', height: '100%', flex: 1, minWidth: 0 }}>
        <ModelViewer {...viewer} />
        <div style={CORNER}>{caption}</div>
      </div>
    </ViewerProvider>
  );
}

function Row({ children }: { children: ReactNode }): ReactNode {
  return <div style={{ display: 'flex', gap: 2, height: '100%' }}>{children}</div>;
}

function Hovered(): ReactNode {
  const hover = useViewer((state) => state.hover);
  if (!hover) return 'Point at a triangle';
  const part = hover.part === undefined ? '' : ` of part ${hover.part}`;
  return `Triangle ${hover.index}${part}${typeof hover.value === 'number' ? `: ${hover.value.toFixed(2)}` : ''}`;
}

/** Hover to highlight a triangle and click to select it. Shift adds, and Ctrl or Cmd toggles. */
export const Bunny: Story = {
  args: {
    data: bunnyMesh,
    defaultSelection: [BUNNY_FACE],
    wireframe: false,
    position: [0, 0, 0],
    rotation: [0, 0, 0],
    scale: 1,
  },
  render: (props) => (
    <Captioned label="The Stanford bunny" caption={<Hovered />}>
      <PickableMesh {...props} />
    </Captioned>
  ),
};

/** With the normals that an exporter would have written. */
const bunnyWithNormals = new BufferGeometry()
  .setAttribute('position', new BufferAttribute(bunnyMesh.positions, 3))
  .setIndex(new BufferAttribute(bunnyMesh.indices, 1));
bunnyWithNormals.computeVertexNormals();

export const Normals: Story = {
  args: { creaseAngle: 35 },
  render: (props) => (
    <Row>
      {(['flat', 'crease', 'smooth', 'file'] as const).map((normals) => (
        <Captioned key={normals} label={`The bunny with ${normals} normals`} caption={normals}>
          <PickableMesh
            {...props}
            geometry={bunnyWithNormals}
            normals={normals}
            defaultSelection={[BUNNY_FACE]}
          />
        </Captioned>
      ))}
    </Row>
  ),
};

/** Culling the front, or the back with the winding turned round, shows the three far sides. */
export const Prism: Story = {
  args: { data: prismMesh, cull: 'back', winding: 'ccw', material: { model: 'unlit' } },
  render: (props) => (
    <Row>
      {(['orthographic', 'perspective'] as const).map((projection) => (
        <Captioned
          key={projection}
          label={`A prism in ${projection} view`}
          caption={projection}
          ambientOcclusion={false}
          defaultCamera={{ projection, position: [3.8, 2.8, 5.4], target: [0, 0, 0], fov: 50 }}
        >
          <PickableMesh {...props} />
        </Captioned>
      ))}
    </Row>
  ),
};

/** The specular map is white on the steel rim and black on the wood, so only the rim shines. */
export const CrateWithLightMaps: StoryObj<{ emissive: boolean; mix: number }> = {
  args: { emissive: false, mix: 0 },
  argTypes: { mix: { control: { type: 'range', min: 0, max: 1, step: 0.05 } } },
  render: ({ emissive, mix }) => {
    const { emissiveMap, ...maps } = crateMaps();
    return (
      <ModelViewer
        label="A wooden crate"
        background="#161b24"
        defaultCamera={{ position: [1.2, 0.9, 2.5], target: [0, 0, 0] }}
      >
        <Light type="point" position={[-0.2, 0.25, 1.6]} ambient="#777777" />
        <PickableMesh
          data={crateMesh}
          material={{
            ...maps,
            emissiveMap: emissive ? emissiveMap : undefined,
            mix,
            shininess: 24,
          }}
        />
      </ModelViewer>
    );
  },
};

/** A year of commits as a printable STL. */
export const Skyline: Story = { args: { src: skylineFile(), material: { diffuse: '#4cc26b' } } };

/** Flat faces stay flat and curves smooth, with nothing set. */
export const FeatureEdges: Story = {
  args: { data: cadPart(30_000), featureEdges: true, creaseAngle: 35 },
};

/** Red edges are open and blue ones flipped. The inside is tinted. */
export const Defects: Story = {
  args: {
    data: {
      ...bunnyMesh,
      indices: bunnyMesh.indices
        .filter((_, corner) => Math.floor(corner / 3) % 97 > 0)
        .map((vertex, i, all) => (Math.floor(i / 3) % 401 ? vertex : all[i + 2 - 2 * (i % 3)])),
    },
    showDefects: true,
    backColor: '#50323c',
  },
};

const assembly = blocks(5000);

function Assembly(props: PickableMeshProps): ReactNode {
  const [hiddenParts, setHiddenParts] = useState<number[]>([]);
  return (
    <Captioned label="Five thousand blocks" caption={<Hovered />}>
      <PickableMesh
        {...props}
        selection={[]}
        hiddenParts={hiddenParts}
        onPick={({ part }) => setHiddenParts([...hiddenParts, part!])}
      />
    </Captioned>
  );
}

/** 5,000 parts. Click one to hide it. */
export const Parts: Story = {
  args: { data: assembly },
  render: (props) => <Assembly {...props} />,
};

const ripple = Float32Array.from({ length: bunnyMesh.positions.length / 3 }, (_, vertex) => {
  const [x, y, z] = bunnyMesh.positions.subarray(3 * vertex);
  return 37 + 4 * Math.cos(0.8 * Math.hypot(x + 4, y - 6, z - 2));
});

export const ColorByValue: Story = {
  args: {
    data: { ...bunnyMesh, vertexValues: { temperature: ripple } },
    colorBy: 'temperature',
    colorMap: 'plasma',
  },
  render: (props) => (
    <Captioned
      label="The bunny, coloured by temperature"
      caption={
        <>
          <Legend />
          <Hovered />
        </>
      }
    >
      <PickableMesh {...props} />
    </Captioned>
  ),
};

/** Any three material or shader. Picking and highlights go on working. */
export const OwnMaterial: Story = {
  args: { geometry: new TorusKnotGeometry(1, 0.36, 160, 24), material: new MeshNormalMaterial() },
  argTypes: { material: { control: false } },
};

function Scan({ triangles }: { triangles: number }): ReactNode {
  const data = useMemo(() => scan(triangles), [triangles]);
  return (
    <Captioned label="A weathered ring" caption={<Hovered />}>
      <PickableMesh data={data} material={{ diffuse: '#c9b79c' }} />
    </Captioned>
  );
}

/** Coarse while it moves and exact at rest. Every pick names a triangle of the full mesh. */
export const BigScan: StoryObj<{ triangles: number }> = {
  args: { triangles: 350_000 },
  argTypes: { triangles: { control: 'inline-radio', options: [350_000, 3_000_000, 10_000_000] } },
  render: (props) => <Scan {...props} />,
};
