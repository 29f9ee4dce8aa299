import type { Meta, StoryObj } from '@storybook/react-vite';
import {
  AtomCloud,
  createViewerStore,
  ModelViewer,
  type AtomCloudProps,
  type ModelHandle,
} from 'facetry';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { crystal, CRYSTAL_RADIUS } from '../../../../apps/demo/src/samples/crystal.ts';
import { defectsFile } from '../../../../apps/demo/src/samples/defects.ts';
import { proteinUrl } from '../../../../apps/demo/src/samples/protein.ts';
import { trajectoryFile } from '../../../../apps/demo/src/samples/trajectory.ts';

const meta = {
  title: 'Components/AtomCloud',
  component: AtomCloud,
  render: (args) => (
    <ModelViewer label="Atoms">
      <AtomCloud {...args} />
    </ModelViewer>
  ),
} satisfies Meta<typeof AtomCloud>;

export default meta;

type Story = StoryObj<typeof meta>;

const copper = defectsFile(12);
const graphene = trajectoryFile();
const grains = crystal(30_000);

/** Wurtzite zinc oxide: four atoms in a hexagonal cell. */
const zincOxide: AtomCloudProps['data'] = {
  positions: Float32Array.of(
    0,
    1.876,
    0.65,
    1.625,
    0.938,
    3.253,
    0,
    1.876,
    2.639,
    1.625,
    0.938,
    0.036,
  ),
  elements: Uint8Array.of(30, 30, 8, 8),
  cell: {
    vectors: [
      [3.25, 0, 0],
      [-1.625, 2.815, 0],
      [0, 0, 5.207],
    ],
    origin: [0, 0, 0],
  },
};

/** A file, with its elements' colours and radii. */
export const Protein: Story = {
  args: { src: proteinUrl, radiusScale: 1, position: [0, 0, 0], rotation: [0, 0, 0], scale: 1 },
};

/** Typed arrays. A frame costs about the same at fifty million atoms. */
export const FromArrays: Story = { args: { data: grains, radius: CRYSTAL_RADIUS } };

export const Shadows: Story = { args: { src: proteinUrl, colorBy: 'chain', shadows: true } };

export const ColorByColumn: Story = {
  args: { src: copper, radius: 1.28, colorBy: 'c_pe', colorMap: 'plasma' },
};

export const RadiiByType: Story = { args: { src: copper, radii: { 1: 0.3, 2: 1.5 } } };

export const HiddenType: Story = { args: { src: copper, hidden: { type: ['1'] } } };

/** Only the atoms out of place in the lattice. */
export const Filter: Story = {
  args: { src: copper, radius: 1.28, colorBy: 'c_csp', filter: 'c_csp > 2' },
};

/** Click an atom to move the ball. */
export const AroundTheSelection: Story = {
  args: { src: proteinUrl, defaultSelection: [240], filter: 'within(12)' },
};

function Sliced(args: AtomCloudProps): ReactNode {
  const [store] = useState(() =>
    createViewerStore({
      clipPlanes: [
        { normal: [0, 0, 1], constant: -14 },
        { normal: [0, 0, -1], constant: 22 },
      ],
    }),
  );
  return (
    <ModelViewer label="A slab of copper" store={store}>
      <AtomCloud {...args} />
    </ModelViewer>
  );
}

/** Two of the store's clip planes. */
export const Slab: Story = {
  args: { src: copper, radius: 1.28, colorBy: 'c_csp' },
  render: (args) => <Sliced {...args} />,
};

export const BallAndStick: Story = {
  args: { src: proteinUrl, representation: 'ball-and-stick', filter: 'chain == "A"' },
};

/** Bonds cross the cell's faces, and the copies cost no memory. */
export const Supercell: Story = {
  args: { data: zincOxide, representation: 'ball-and-stick', supercell: [4, 4, 2], wrap: true },
};

export const Arrows: Story = {
  args: {
    src: graphene,
    frame: 9,
    representation: 'ball-and-stick',
    showCell: false,
    arrows: { vector: ['vx', 'vy', 'vz'], radius: 0.16 },
  },
};

/** Switch `playing` on, or use the timeline panel. */
export const Trajectory: Story = {
  args: { src: graphene, representation: 'ball-and-stick', colorBy: 'c_ke', playing: false },
};

function Simulation(): ReactNode {
  const atoms = useRef<ModelHandle>(null);
  const [loaded, setLoaded] = useState(false);
  const [running, setRunning] = useState(false);
  useEffect(() => {
    if (!loaded || !running) return undefined;
    const rest = grains.positions;
    const moved = rest.slice();
    let request = requestAnimationFrame(function step(time) {
      for (let at = 0; at < rest.length; at += 3) {
        moved[at + 1] = rest[at + 1] + 2 * Math.sin(rest[at] / 9 - time / 300);
      }
      atoms.current?.setPositions(moved);
      request = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(request);
  }, [loaded, running]);
  return (
    <div style={{ display: 'grid', height: '100%', gridTemplateRows: 'minmax(0, 1fr) auto' }}>
      <ModelViewer label="A shear wave in a crystal">
        <AtomCloud
          ref={atoms}
          data={grains}
          radius={CRYSTAL_RADIUS}
          onLoad={() => setLoaded(true)}
        />
      </ModelViewer>
      <button onClick={() => setRunning(!running)}>
        {running ? 'Stop' : 'Run the simulation'}
      </button>
    </div>
  );
}

/** `setPositions` moves the atoms without a React render. */
export const LiveSimulation: Story = { render: () => <Simulation /> };
