import { createViewerStore, ModelViewer, PickableMesh, useViewer, ViewerProvider } from 'facetry';
import type { Source, ViewerStore } from 'facetry';
import { Toolbar } from 'facetry/panels';
import { useState, type ReactNode } from 'react';
import './recipes.css';

const CLASSES = { Ears: '#f59e42', Head: '#4f9cf0', Body: '#4cbf87', Feet: '#a678e8' };
const STORAGE_KEY = 'scan-labels';

function openSession(): ViewerStore {
  const store = createViewerStore();
  const { clearHistory, restore, setLabel, setTool } = store.getState();
  const saved = localStorage.getItem(STORAGE_KEY);
  if (saved) restore(JSON.parse(saved));
  else for (const [name, color] of Object.entries(CLASSES)) setLabel(name, { color });
  clearHistory();
  setTool({ name: 'brush' });
  return store;
}

function download(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function Sidebar(): ReactNode {
  const labels = useViewer((state) => state.labels);
  const faces = useViewer((state) => state.objects.scan?.count);
  const selected = useViewer((state) => state.selection.scan?.size ?? 0);
  const labelSelection = useViewer((state) => state.labelSelection);
  const exportMarks = useViewer((state) => state.exportMarks);
  const save = useViewer((state) => state.save);
  const done = labels.reduce((sum, { members }) => sum + (members.scan?.size ?? 0), 0);

  async function exportPly(): Promise<void> {
    download(await exportMarks('scan', { format: 'ply', of: 'labels' }), 'labelled.ply');
  }

  return (
    <aside className="form">
      <h1>Label a scan</h1>
      <p>
        Brush or lasso some faces, then choose what they are. Drag with the right button to turn.
      </p>
      {labels.map(({ name, color, members }) => (
        <button
          key={name}
          className="class"
          disabled={!selected}
          onClick={() => labelSelection(name)}
        >
          <i style={{ background: color }} /> {name} <small>{members.scan?.size ?? 0}</small>
        </button>
      ))}
      <label>
        {done} of {faces} faces labelled
        <progress value={done} max={faces} />
      </label>
      <footer>
        <button onClick={() => localStorage.setItem(STORAGE_KEY, JSON.stringify(save()))}>
          Save
        </button>
        <button onClick={exportPly}>Export PLY</button>
      </footer>
    </aside>
  );
}

export function ScanLabeller({ scan }: { scan: Source }): ReactNode {
  const [store] = useState(openSession);
  return (
    <ViewerProvider store={store}>
      <div className="recipe">
        <div className="stage">
          <ModelViewer label="Scan">
            <PickableMesh id="scan" src={scan} />
          </ModelViewer>
          <Toolbar
            tools={['brush', 'lasso', 'fill']}
            groups={['tools', 'history']}
            className="top"
          />
        </div>
        <Sidebar />
      </div>
    </ViewerProvider>
  );
}
