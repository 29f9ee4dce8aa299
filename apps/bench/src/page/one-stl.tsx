import { ModelViewer, type ViewerHandle } from 'facetry';
import { createRef } from 'react';
import { createRoot } from 'react-dom/client';

const viewer = createRef<ViewerHandle>();

async function announce(): Promise<void> {
  await viewer.current!.whenSettled();
  document.title = 'settled';
}

createRoot(document.querySelector('main')!).render(
  <ModelViewer
    ref={viewer}
    src="/files/model.stl"
    style={{ width: 200, height: 150 }}
    onLoad={announce}
  />,
);
