import { useFrame, useStore } from '@react-three/fiber';
import { Children, Suspense, useLayoutEffect, type ReactNode } from 'react';
import { ViewerContext } from '../model/use-stage.ts';
import { ErrorBoundary, type BoundaryEvents } from './error-boundary.tsx';
import type { ViewerSlot } from './viewer-slot.ts';

interface ViewerSceneProps {
  slot: ViewerSlot;
  /** Stands for the render of the `<ModelViewer>` that made these props. */
  token: object;
  children?: ReactNode;
}

/** Keeps a child that throws or suspends from taking its siblings along. */
export function isolate(children: ReactNode, events: BoundaryEvents): ReactNode {
  return Children.map(children, (child) => (
    <ErrorBoundary {...events} guards={child}>
      <Suspense>{child}</Suspense>
    </ErrorBoundary>
  ));
}

/** The top of a viewer's fiber tree. */
export function ViewerScene({ slot, token, children }: ViewerSceneProps): ReactNode {
  const viewer = slot.viewer!;
  const root = useStore();
  useLayoutEffect(() => viewer.connect(root.getState), [viewer, root]);
  useLayoutEffect(() => slot.committed(token), [slot, token]);
  useFrame(() => viewer.tick(), -1000);
  return <ViewerContext value={viewer}>{children}</ViewerContext>;
}
