import type { Meta, StoryObj } from '@storybook/react-vite';
import { AtomCloud, PickableMesh } from 'facetry';
import { expect, waitFor } from 'storybook/test';
import { bunnyFile } from '../../../apps/demo/src/samples/bunny.ts';
import { crateMaps, crateMesh } from '../../../apps/demo/src/samples/crate.ts';
import { defectsFile } from '../../../apps/demo/src/samples/defects.ts';
import { skylineFile } from '../../../apps/demo/src/samples/skyline.ts';
import { Workbench } from './fixtures/workbench.tsx';
import {
  AnalysisPanel,
  AtomPanel,
  CameraPanel,
  ColorPanel,
  ExportPanel,
  FilterPanel,
  Inspector,
  LabelPanel,
  Legend,
  LightPanel,
  MaterialPanel,
  MeasurePanel,
  ObjectList,
  SectionPanel,
  SelectionPanel,
  SurfacePanel,
  Toolbar,
  TransformPanel,
} from './index.ts';

const bunny = <PickableMesh id="bunny" src={bunnyFile()} />;
const skyline = <PickableMesh id="skyline" src={skylineFile()} defaultUnit="mm" />;
const defects = defectsFile(14);

/**
 * `facetry/panels` holds a toolbar and panels that work anywhere under a `<ViewerProvider>`. They
 * bring their own styles, follow the page's `color-scheme`, and use only the public API.
 */
const meta = {
  title: 'Panels/Overview',
  parameters: { height: 520 },
} satisfies Meta;

export default meta;
type Story = StoryObj<typeof meta>;

/** Add a light, and drag its cube. Only the crate's steel rim shines. */
export const LightsMaterialAndCamera: Story = {
  render: () => (
    <Workbench models={<PickableMesh id="crate" data={crateMesh} defaultMaterial={crateMaps()} />}>
      <LightPanel />
      <MaterialPanel />
      <CameraPanel />
    </Workbench>
  ),
};

/** The panels work on the model that is chosen in the list. */
export const ObjectsAndSurface: Story = {
  render: () => (
    <Workbench
      models={
        <>
          {bunny}
          <PickableMesh
            id="crate"
            data={crateMesh}
            defaultMaterial={crateMaps()}
            defaultScale={5}
            defaultPosition={[9, 2.5, 0]}
          />
        </>
      }
    >
      <ObjectList />
      <SurfacePanel />
      <TransformPanel />
    </Workbench>
  ),
};

export const SelectAndLabel: Story = {
  render: () => (
    <Workbench models={bunny} over={<Toolbar groups={['tools']} orientation="vertical" />}>
      <SelectionPanel />
      <LabelPanel />
      <ExportPanel />
      <Inspector />
    </Workbench>
  ),
};

export const MeasureAndSection: Story = {
  render: () => (
    <Workbench models={skyline}>
      <SectionPanel />
      <MeasurePanel />
      <AnalysisPanel />
    </Workbench>
  ),
  async play({ canvas, userEvent }) {
    await canvas.findByText('Volume', {}, { timeout: 60_000 });
    await userEvent.click(canvas.getByRole('button', { name: 'Add a plane' }));
    await waitFor(() => expect(canvas.getByRole('slider', { name: 'Position' })).toBeEnabled());
  },
};

/** Try `type == 2`, or make a mistake. Colour by element to hide one from the legend. */
export const FilterAndColour: Story = {
  render: () => (
    <Workbench
      models={
        <AtomCloud id="copper" src={defects} defaultFilter="c_csp > 2" defaultColorBy="c_pe" />
      }
      over={<Legend />}
    >
      <FilterPanel />
      <ColorPanel />
      <AtomPanel />
      <Inspector />
    </Workbench>
  ),
};
