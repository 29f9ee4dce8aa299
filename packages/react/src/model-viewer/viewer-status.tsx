import type { ObjectEntry } from '@facetry/core';
import { useEffect, useState, type CSSProperties, type ReactNode } from 'react';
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

/** A quicker load needs no progress, and painting the card would take time from it. */
const PATIENCE_MS = 1000;

interface ViewerStatusProps {
  messages: ViewerMessages;
  /** A failure of the viewer itself, or of a child that is not a model. */
  failure: Error | null;
}

function useFirstWith(status: ObjectEntry['status']): ObjectEntry | undefined {
  return useViewer(({ objects }) => Object.values(objects).find((it) => it.status === status));
}

/** Whether `on` has held for a while. */
function useLasting(on: boolean): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    if (!on) return;
    const timer = setTimeout(setLasted, PATIENCE_MS, true);
    return () => {
      clearTimeout(timer);
      setLasted(false);
    };
  }, [on]);
  return on && lasted;
}

/** Progress and errors, over the picture. They move aside once there is a model to look at. */
export function ViewerStatus({ messages, failure }: ViewerStatusProps): ReactNode {
  const loading = useFirstWith('loading');
  const slow = useLasting(!!loading);
  const failed = useFirstWith('error');
  const aside = useViewer(({ objects }) =>
    Object.values(objects).some((it) => it.status === 'ready'),
  );
  const error = failure ?? (failed && { message: failed.error!, code: failed.errorCode });
  if (!slow && !error) return null;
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
      {loading && slow && !failure && (
        <label style={CARD}>
          {messages.loading(loading.name)}
          <progress
            // The rest is indexing. A bar without a value would animate, and take time from it.
            value={total ? (0.85 * loaded) / total : undefined}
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
