import { ModelViewer } from 'facetry';
import { createRoot } from 'react-dom/client';

createRoot(document.querySelector('#root')!).render(
  <ModelViewer
    src="/plate.stl"
    style={{ width: 200, height: 150 }}
    onLoad={() => (document.title = 'ready')}
  />,
);
