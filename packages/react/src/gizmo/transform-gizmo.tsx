import { lazy, Suspense, use, useLayoutEffect, type ReactNode } from 'react';
import { ViewerContext } from '../model/use-stage.ts';

export interface TransformGizmoProps {
  /** The `id` of the model. */
  objectId: string;
  /** Which handles show. Default all three. */
  modes?: readonly ('move' | 'turn' | 'scale')[];
  /** The length of its arrows in CSS pixels. Default 80. */
  size?: number;
}

// drei is downloaded only by pages that show a gizmo.
const TransformHandles = lazy(() => import('./transform-handles.tsx'));

/** Handles that move, turn and scale a model, through the store's `setObject`. */
export function TransformGizmo(props: TransformGizmoProps): ReactNode {
  return (
    <Suspense fallback={<Unsettled />}>
      <TransformHandles {...props} />
    </Suspense>
  );
}

/** Keeps `whenSettled` waiting for as long as it is mounted. */
function Unsettled(): ReactNode {
  const viewer = use(ViewerContext);
  useLayoutEffect(() => {
    const shown = new AbortController();
    viewer?.track(new Promise((resolve) => shown.signal.addEventListener('abort', resolve)));
    return () => shown.abort();
  }, [viewer]);
  return null;
}
