import type { Meta, StoryObj } from '@storybook/react-vite';
import { ModelViewer, PickableMesh, useViewer, ViewerProvider } from 'facetry';
import type { ReactNode } from 'react';
import { bunnyMesh } from '../../../../apps/demo/src/samples/bunny.ts';

const meta = {
  title: 'Components/ViewerProvider',
  component: ViewerProvider,
} satisfies Meta<typeof ViewerProvider>;

export default meta;

function StatusBar(): ReactNode {
  const hovered = useViewer((state) => state.hover?.index);
  const selected = useViewer((state) => state.selection.bunny?.size ?? 0);
  const clearSelection = useViewer((state) => state.clearSelection);
  return (
    <p style={{ display: 'flex', gap: 16, alignItems: 'center', margin: '8px 12px' }}>
      <button onClick={() => clearSelection()}>Clear</button>
      <span>{selected} selected</span>
      <span>{hovered === undefined ? 'Point at a face' : `Face ${hovered}`}</span>
    </p>
  );
}

/** The bar is outside the viewer. `useViewer` gives it the same store. */
export const SharedWithThePage: StoryObj<typeof meta> = {
  render: (props) => (
    <ViewerProvider {...props}>
      <div style={{ display: 'grid', height: '100%', gridTemplateRows: 'minmax(0, 1fr) auto' }}>
        <ModelViewer label="The Stanford bunny">
          <PickableMesh id="bunny" data={bunnyMesh} defaultSelection={[652, 653]} />
        </ModelViewer>
        <StatusBar />
      </div>
    </ViewerProvider>
  ),
};
