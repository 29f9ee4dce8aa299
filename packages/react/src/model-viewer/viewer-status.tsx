import type { ObjectEntry } from '@facetry/core';
import type { CSSProperties, ReactNode } from 'react';
import { useViewer } from '../store/viewer-provider.tsx';
import type { ViewerMessages } from './messages.ts';

const LAYER: CSSProperties = {
  position: 'absolute',
  inset: 0,
  display: 'grid',
  placeContent: 'center',
  gap: 8,
  padding: 12,
  pointerEvents: 'none',
};

const CARD: CSSProperties = {
  maxWidth: 420,
  padding: '10px 16px',
  borderRadius: 10,
  background: 'var(--facetry-surface, #fff)',
  color: 'var(--facetry-text, #1c2330)',
  boxShadow: '0 1px 2px #0002, 0 6px 24px #0002',
  font: 'var(--facetry-font, 13px/1.45 system-ui, sans-serif)',
  overflowWrap: 'anywhere',
};

interface ViewerStatusProps {
  messages: ViewerMessages;
  /** A failure of the viewer itself, or of a child that is not a model. */
  failure: Error | null;
}

function useFirstWith(status: ObjectEntry['status']): ObjectEntry | undefined {
  return useViewer(({ objects }) => Object.values(objects).find((it) => it.status === status));
}

/** Progress and errors, over the picture. They move aside once there is a model to look at. */
export function ViewerStatus({ messages, failure }: ViewerStatusProps): ReactNode {
  const loading = useFirstWith('loading');
  const failed = useFirstWith('error');
  const aside = useViewer(({ objects }) =>
    Object.values(objects).some((it) => it.status === 'ready'),
  );
  const error = failure ?? (failed && { message: failed.error!, code: failed.errorCode });
  if (!loading && !error) return null;
  const { loaded = 0, total } = loading?.progress ?? {};
  return (
    <div style={{ ...LAYER, placeContent: aside ? 'end center' : 'center' }}>
      {error && (
        <div
          role="alert"
          style={{ ...CARD, borderLeft: '4px solid #d92d3a', pointerEvents: 'auto' }}
        >
          <strong style={{ display: 'block' }}>{messages.failed}</strong>
          {messages.error(error)}
        </div>
      )}
      {loading && !failure && (
        <label style={CARD}>
          {messages.loading(loading.name)}
          <progress
            // Once every byte is in, nobody knows how long indexing will take.
            value={total && loaded < total ? loaded / total : undefined}
            style={{
              display: 'block',
              width: '100%',
              minWidth: 120,
              accentColor: 'var(--facetry-accent, #2f6feb)',
            }}
          />
        </label>
      )}
    </div>
  );
}
