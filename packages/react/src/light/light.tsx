import { LightBinding, type LightState } from '@facetry/core';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { useViewerStore } from '../store/viewer-provider.tsx';

export type LightProps = LightState & {
  /** Something else, such as a panel or its dragged marker, has changed the light. */
  onChange?(light: LightState): void;
};

/**
 * A light in the store, in place of the default ones. A prop is written when it changes, so that
 * what a panel or a drag does to the light lasts.
 */
export function Light({ id, onChange, ...light }: LightProps): ReactNode {
  const store = useViewerStore();
  const binding = useRef<LightBinding>(undefined);
  useLayoutEffect(() => {
    const own = (binding.current = new LightBinding(store, id, binding.current));
    return () => own.dispose();
  }, [store, id]);
  useLayoutEffect(() => {
    binding.current!.onChange = onChange;
    binding.current!.declare(light);
  });
  return null;
}
