import { useViewer, type ToolName, type ViewerState } from 'facetry';
import type { ReactNode } from 'react';
import { useStore, type StoreApi } from 'zustand';
import type { FrameTime } from '../scene/frame-time.ts';

const KINDS = { face: 'Triangle', atom: 'Atom', point: 'Point' };

const HINTS: Partial<Record<ToolName, string>> = {
  pick: 'Drag to orbit, click to select',
  box: 'Drag a box; right drag orbits',
  lasso: 'Draw a loop; right drag orbits',
  brush: 'Paint to select; Alt erases, right drag orbits',
  distance: 'Click two points',
  angle: 'Click three points; the second is the corner',
  dihedral: 'Click four atoms',
  section: 'Drag a plane by its handle',
};

function pointerText({ hover, tool, navigation, objects }: ViewerState): string {
  const entries = Object.values(objects);
  const { loaded, total } = entries.find(({ status }) => status === 'loading')?.progress ?? {};
  const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);
  if (loaded) return `Read ${megabytes(loaded)}${total ? ` of ${megabytes(total)}` : ''} MB`;
  if (hover)
    return `${KINDS[hover.kind]} ${hover.index}${hover.atomId === undefined ? '' : `, id ${hover.atomId}`}`;
  if (entries.every(({ status }) => status !== 'ready')) return '';
  if (tool.name === 'pick' && navigation.controls === 'fly')
    return 'Drag to look; W, A, S and D move';
  return HINTS[tool.name] ?? 'Click to select all that belongs together';
}

/** A finger cannot hover, so a lone element is named. */
function selectionText({ selection, objects }: ViewerState): string | undefined {
  const marked = Object.values(objects).filter(({ id }) => selection[id]?.size);
  const count = marked.reduce((sum, { id }) => sum + selection[id].size, 0);
  if (count !== 1) return count > 1 ? count.toLocaleString('en') : undefined;
  const [{ id, kind, pointCloud }] = marked;
  const [index] = selection[id];
  return `${KINDS[pointCloud ? 'point' : kind === 'mesh' ? 'face' : 'atom']} ${index}`;
}

function FrameReadout({ frameTime }: { frameTime: StoreApi<FrameTime> }): ReactNode {
  const text = useStore(frameTime, ({ milliseconds: time }) => time?.toFixed(time < 10 ? 1 : 0));
  const meaning = 'The median of the last moving frames, each timed until the GPU had finished it';
  return text && <span title={meaning}>Frame {text} ms</span>;
}

export function StatusBar({ frameTime }: { frameTime: StoreApi<FrameTime> }): ReactNode {
  const pointer = useViewer(pointerText);
  const selected = useViewer(selectionText);
  return (
    <div className="status">
      <span className="spacer">{pointer}</span>
      {selected && <span>{selected} selected</span>}
      <FrameReadout frameTime={frameTime} />
    </div>
  );
}
