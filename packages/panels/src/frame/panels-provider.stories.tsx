import type { Meta, StoryObj } from '@storybook/react-vite';
import { PickableMesh } from 'facetry';
import type { CSSProperties } from 'react';
import { bunnyMesh } from '../../../../apps/demo/src/samples/bunny.ts';
import { Workbench } from '../fixtures/workbench.tsx';
import { PanelsProvider, MaterialPanel, SurfacePanel, Toolbar } from '../index.ts';

const meta = { title: 'Panels/PanelsProvider', component: PanelsProvider } satisfies Meta<
  typeof PanelsProvider
>;

export default meta;

const GERMAN = {
  surface: 'Oberfläche',
  normals: 'Normalen',
  wireframe: 'Drahtgitter',
  wireframes: { off: 'Aus', over: 'Darüber', only: 'Nur' },
};
const AMBER = {
  '--facetry-accent': '#ffb454',
  '--facetry-surface': '#211d1a',
  '--facetry-radius': '2px',
} as CSSProperties;

/** CSS variables set the colours, and `<PanelsProvider>` the scheme and any of the strings. */
export const ThemedAndTranslated: StoryObj<typeof meta> = {
  args: { theme: 'dark', locale: 'de', messages: GERMAN },
  render: (args) => (
    <div style={{ ...AMBER, height: '100%', background: '#211d1a' }}>
      <PanelsProvider {...args}>
        <Workbench
          models={<PickableMesh data={bunnyMesh} />}
          background="#151210"
          over={<Toolbar groups={['views', 'camera']} />}
        >
          <SurfacePanel />
          <MaterialPanel />
        </Workbench>
      </PanelsProvider>
    </div>
  ),
};
