import type { Meta, StoryObj } from '@storybook/react-vite';
import {
  AtomCloud,
  createViewerStore,
  formatQuantity,
  ModelViewer,
  PickableMesh,
  useMeshAnalysis,
  useSelectionArea,
  useViewer,
  useViewerStore,
  ViewerProvider,
  type SavedState,
  type ToolState,
  type Vec3,
  type ViewerState,
} from 'facetry';
import { Toolbar } from 'facetry/panels';
import { useState, type CSSProperties, type ReactNode } from 'react';
import { box } from '../../../../apps/demo/src/samples/box.ts';
import { bunnyFile } from '../../../../apps/demo/src/samples/bunny.ts';
import { defectsFile } from '../../../../apps/demo/src/samples/defects.ts';
import { proteinUrl } from '../../../../apps/demo/src/samples/protein.ts';
import { skylineFile } from '../../../../apps/demo/src/samples/skyline.ts';

const [bunny, skyline, defects] = [bunnyFile(), skylineFile(), defectsFile(10)];
const block = box(40, 20, 30);
const BUTANE = `4
Gauche butane, carbons only
C -1.56 0.72 0.28
C -0.71 -0.47 -0.28
C 0.71 -0.47 0.28
C 1.56 0.72 -0.28
`;
const butane = new File([BUTANE], 'butane.xyz');

const MODELS = {
  bunny: (props: Loaded) => <PickableMesh id="model" src={bunny} {...props} />,
  skyline: (props: Loaded) => <PickableMesh id="model" src={skyline} unit="mm" {...props} />,
  block: (props: Loaded) => <PickableMesh id="model" data={block} unit="mm" {...props} />,
  crystal: (props: Loaded) => <AtomCloud id="model" src={defects} {...props} />,
  protein: (props: Loaded) => <AtomCloud id="model" src={proteinUrl} {...props} />,
  butane: (props: Loaded) => (
    <AtomCloud id="model" src={butane} representation="ball-and-stick" {...props} />
  ),
};

interface Loaded {
  onLoad(): void;
}

interface ToolDemoProps {
  model: keyof typeof MODELS;
  tool: Partial<ToolState>;
  /** Uses the tool once, as the pointer would. `at` gives pixels from shares of the height. */
  begin?(state: ViewerState, at: (x: number, y: number) => [number, number]): unknown;
  children?: ReactNode;
}

const CARD: CSSProperties = {
  position: 'absolute',
  left: 12,
  bottom: 12,
  display: 'flex',
  gap: 12,
  padding: '8px 12px',
  borderRadius: 10,
  background: '#fff',
  color: '#1c2330',
};

function ToolDemo({ model, tool, begin, children }: ToolDemoProps): ReactNode {
  const [store] = useState(() => createViewerStore({ tool }));
  const [frame, setFrame] = useState<HTMLElement | null>(null);
  const onLoad = (): void => {
    const { clientWidth: width, clientHeight: height } = frame!;
    const state = store.getState();
    const run = async (): Promise<unknown> =>
      begin?.(state, (x, y) => [width / 2 + x * height, (0.5 - y) * height]);
    // The reader may have left for another story by then.
    run().catch((error: unknown) => state.getViewer() && reportError(error));
  };
  return (
    <ViewerProvider store={store}>
      <div ref={setFrame} style={{ position: 'relative', height: '100%' }}>
        <ModelViewer label={model}>{MODELS[model]({ onLoad })}</ModelViewer>
        <Toolbar style={{ position: 'absolute', top: 12, left: 12 }} />
        {children && <div style={CARD}>{children}</div>}
      </div>
    </ViewerProvider>
  );
}

/**
 * `setTool({ name })` decides what the pointer does, and the result lands in the store. Shift adds,
 * Alt removes and Ctrl toggles. While a tool has the left button, the right one orbits.
 */
const meta = {
  title: 'Interaction/Tools',
  render: (props) => <ToolDemo {...props} />,
} satisfies Meta<ToolDemoProps>;

export default meta;
type Story = StoryObj<ToolDemoProps>;

/** Clicks near the middle, and widens what was hit. */
function widen(
  to: Parameters<ViewerState['expandSelection']>[0],
  x = 0,
  y = 0,
): ToolDemoProps['begin'] {
  return ({ getViewer, select, expandSelection }, at) => {
    select('model', [getViewer()!.pick(...at(x, y))?.index ?? 0]);
    return expandSelection(to);
  };
}

/** Only what shows is taken: turn the bunny round, and its back is untouched. */
export const Box: Story = {
  args: {
    model: 'bunny',
    tool: { name: 'box' },
    begin: ({ selectRegion }, at) => selectRegion({ box: [at(-0.1, 0), at(0.2, -0.18)] }),
  },
};

/** With `through`, a lasso also takes everything behind. */
export const LassoThrough: Story = {
  args: {
    model: 'crystal',
    tool: { name: 'lasso', through: true },
    begin: ({ selectRegion }, at) =>
      selectRegion({ lasso: [at(-0.15, -0.1), at(0.02, 0.2), at(0.16, -0.12), at(0, -0.04)] }),
  },
};

/** Each stroke adds, and is one step of undo. The keys [ and ] change the size. */
export const Brush: Story = {
  args: {
    model: 'bunny',
    tool: { name: 'brush' },
    begin: ({ selectRegion }, at) =>
      selectRegion({ brush: [at(-0.2, -0.05), at(0, -0.15), at(0.2, -0.08)], radius: 16 }),
  },
};

/** A click spreads until it meets an edge sharper than `fillAngle`. */
export const Fill: Story = {
  args: { model: 'block', tool: { name: 'fill' }, begin: widen('fill') },
};

export const ConnectedPart: Story = {
  args: { model: 'skyline', tool: { name: 'part' }, begin: widen('part') },
};

const quads = new File(
  ['v 0 0 0\nv 2 0 0\nv 3 2 0\nv 1 3 0\nv -1 2 0\nv 3 0 -2\nv 4 2 -2\nf 1 2 3 4 5\nf 2 6 7 3\n'],
  'polygons.obj',
);

/** A click takes all the triangles that one polygon of the file was cut into. */
export const Polygon: StoryObj = {
  render: function Render() {
    const [store] = useState(() => createViewerStore({ tool: { name: 'polygon' } }));
    return (
      <ModelViewer store={store} label="A pentagon and a quad">
        <PickableMesh src={quads} wireframe />
      </ModelViewer>
    );
  },
};

export const Residue: Story = {
  args: { model: 'protein', tool: { name: 'residue' }, begin: widen('residue') },
};

export const Chain: Story = {
  args: { model: 'protein', tool: { name: 'chain' }, begin: widen('chain') },
};

/** By the file's `mol` column, else by bonds. */
export const Molecule: Story = {
  args: { model: 'protein', tool: { name: 'molecule' }, begin: widen('molecule') },
};

function Commands(): ReactNode {
  const { growSelection, shrinkSelection, invertSelection, selectAll } =
    useViewerStore().getState();
  const commands = {
    Grow: growSelection,
    Shrink: shrinkSelection,
    Invert: invertSelection,
    All: selectAll,
  };
  return Object.entries(commands).map(([name, run]) => (
    <button key={name} onClick={() => void run()}>
      {name}
    </button>
  ));
}

/** Without a pointer: focus the viewer, move with Alt and the arrows, and select with Enter. */
export const GrowAndShrink: Story = {
  args: { model: 'bunny', tool: {}, begin: widen('polygon', 0, -0.1), children: <Commands /> },
};

export const Expression: Story = {
  args: {
    model: 'crystal',
    tool: {},
    begin: ({ selectWhere }) => selectWhere('model', 'c_csp > 2'),
  },
};

function Labeller(): ReactNode {
  const labels = useViewer((state) => state.labels);
  const labelSelection = useViewer((state) => state.labelSelection);
  return labels.map(({ name, color, members }) => (
    <button key={name} onClick={() => labelSelection(name)}>
      <span style={{ color }} aria-hidden>
        ■{' '}
      </span>
      {name}: {members.model?.size ?? 0}
    </button>
  ));
}

/** Paint, then press a label to move the selection into it. */
export const Labels: Story = {
  args: {
    model: 'bunny',
    tool: { name: 'brush' },
    children: <Labeller />,
    async begin({ selectRegion, labelSelection }, at) {
      await selectRegion({ box: [at(-0.6, 0.5), at(0.6, 0.2)] }, { through: true });
      labelSelection('Ears');
      await selectRegion({ box: [at(-0.6, -0.25), at(0.6, -0.5)] }, { through: true });
      labelSelection('Feet');
    },
  },
};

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

function Bookmark(): ReactNode {
  const { save, restore } = useViewerStore().getState();
  const [saved, setSaved] = useState<SavedState>();
  return (
    <>
      <button onClick={() => setSaved(save())}>Save</button>
      <button disabled={!saved} onClick={() => restore(saved)}>
        Restore {saved && `${JSON.stringify(saved).length} characters`}
      </button>
    </>
  );
}

/** Save, change the view and the selection, and restore. */
export const SaveAndRestore: Story = {
  args: { model: 'bunny', tool: { name: 'lasso' }, children: <Bookmark /> },
};
