import { useContextBridge } from 'its-fine';
import { useId, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { createRoot, type Root } from 'react-dom/client';

interface DomContentProps {
  container: HTMLElement;
  children: ReactNode;
}

/** Renders DOM from within a fiber tree. A portal cannot, so it takes a root and carries context in. */
export function DomContent({ container, children }: DomContentProps): null {
  const Bridge = useContextBridge();
  const identifierPrefix = useId();
  const root = useRef<Root>(null);
  const [failure, setFailure] = useState<{ error: unknown }>();
  if (failure) throw failure.error;

  useLayoutEffect(() => {
    const element = container.appendChild(document.createElement('div'));
    const onUncaughtError = (error: unknown): void => setFailure({ error });
    const created = (root.current = createRoot(element, { identifierPrefix, onUncaughtError }));
    return () => {
      element.remove();
      // React refuses to unmount one root while it commits another.
      queueMicrotask(() => created.unmount());
    };
  }, [container, identifierPrefix]);
  useLayoutEffect(() => root.current!.render(<Bridge>{children}</Bridge>));
  return null;
}
