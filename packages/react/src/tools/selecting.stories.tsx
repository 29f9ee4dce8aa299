import type { Meta, StoryObj } from '@storybook/react-vite';
import {
  createViewerStore,
  ModelViewer,
  PickableMesh,
  useViewer,
  useViewerStore,
  type SavedState,
} from 'facetry';
import { useState, type ReactNode } from 'react';
import { StoriesOnly, ToolDemo, widen, type ToolDemoProps } from './fixtures/tool-demo.tsx';

/**
 * `setTool({ name })` decides what the pointer does, and the result lands in the store. Shift adds,
 * Alt removes and Ctrl toggles. While a tool has the left button, the right one orbits.
 */
const meta = {
  title: 'Interaction/Selecting',
  parameters: { controls: { disable: true }, docs: { page: StoriesOnly } },
  render: (props) => <ToolDemo {...props} />,
} satisfies Meta<ToolDemoProps>;

export default meta;
type Story = StoryObj<ToolDemoProps>;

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
