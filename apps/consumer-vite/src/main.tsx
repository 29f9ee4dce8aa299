import { type Hit, ModelViewer } from 'facetry';
import { type ReactNode, StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';

function Model({ file }: { file: string }): ReactNode {
  const [status, setStatus] = useState('loading');
  return (
    <section id={file}>
      <ModelViewer
        src={`./${file}`}
        label={file}
        style={{ width: 200, height: 150 }}
        defaultCamera={{ position: [0, 0, 12], target: [0, 0, 0], up: [0, 1, 0] }}
        onLoad={() => setStatus('ready')}
        onPick={(hit: Hit) => setStatus(`picked ${hit.index}`)}
        onError={(error) => setStatus(error.message)}
      />
      <output>{status}</output>
    </section>
  );
}

const files = new URLSearchParams(location.search).getAll('file');

createRoot(document.querySelector('#root')!).render(
  <StrictMode>
    {files.map((file) => (
      <Model key={file} file={file} />
    ))}
  </StrictMode>,
);
