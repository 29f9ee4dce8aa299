import type { Meta, StoryObj } from '@storybook/react-vite';
import { AnyModel, ModelViewer, type Source } from 'facetry';
import { useState } from 'react';
import { proteinUrl } from '../../../../apps/demo/src/samples/protein.ts';

const meta = { title: 'Components/AnyModel', component: AnyModel } satisfies Meta<typeof AnyModel>;

export default meta;

/** Choose a file of your own, together with its side files. It stays in this page. */
export const YourOwnFile: StoryObj<typeof meta> = {
  args: { representation: 'spacefill', wireframe: false },
  render: function Render(props) {
    const [src, setSrc] = useState<Source[]>([proteinUrl]);
    return (
      <div style={{ position: 'relative', height: '100%' }}>
        <ModelViewer label="Your file">
          <AnyModel src={src} {...props} />
        </ModelViewer>
        <input
          type="file"
          multiple
          aria-label="Open a model"
          style={{ position: 'absolute', top: 12, left: 12 }}
          onChange={({ target: { files } }) => files?.length && setSrc([...files])}
        />
      </div>
    );
  },
};
