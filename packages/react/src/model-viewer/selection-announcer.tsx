import type { ViewerState } from '@facetry/core';
import { useState, type CSSProperties, type ReactNode } from 'react';
import { useViewer, useViewerStore } from '../store/viewer-provider.tsx';
import type { ViewerMessages } from './messages.ts';

const UNSEEN: CSSProperties = {
  position: 'absolute',
  top: 0,
  width: 1,
  height: 1,
  overflow: 'hidden',
  clipPath: 'inset(50%)',
};

function describe({ objects, selection }: ViewerState, messages: ViewerMessages): string {
  const parts = Object.values(objects).flatMap(({ id, kind, pointCloud }) => {
    const count = selection[id]?.size;
    if (!count || !kind) return [];
    const [first] = selection[id];
    return messages.selected({ id, kind: pointCloud ? 'points' : kind, count, first });
  });
  return parts.join('. ');
}

/** Tells screen readers what is selected. */
export function SelectionAnnouncer({ messages }: { messages: ViewerMessages }): ReactNode {
  const selection = useViewer((state) => state.selection);
  const text = describe({ ...useViewerStore().getState(), selection }, messages);
  const [spoken, setSpoken] = useState(false);
  if (text && !spoken) setSpoken(true);
  return (
    <div aria-live="polite" style={UNSEEN}>
      {text || (spoken && messages.nothingSelected)}
    </div>
  );
}
