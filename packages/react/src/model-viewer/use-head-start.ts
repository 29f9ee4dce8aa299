import { headStart, type ModelSource } from '@facetry/core';
import { Children, isValidElement, useLayoutEffect, useState, type ReactNode } from 'react';
import { AtomCloud, atomSource, type AtomCloudProps } from '../atom-cloud/atom-cloud.tsx';
import { AnyModel, type AnyModelProps } from '../model/any-model.tsx';
import { fileSource } from '../model/file-source.ts';
import {
  meshSource,
  PickableMesh,
  type PickableMeshProps,
} from '../pickable-mesh/pickable-mesh.tsx';
import type { ViewerSlot } from './viewer-slot.ts';

function sourceOf(child: ReactNode): ModelSource | null {
  if (!isValidElement<PickableMeshProps & AtomCloudProps & AnyModelProps>(child)) return null;
  if (child.type === PickableMesh) return meshSource(child.props);
  if (child.type === AtomCloud) return atomSource(child.props);
  return child.type === AnyModel ? fileSource(child.props) : null;
}

/**
 * fiber mounts children only once it has measured the canvas and made a context. This spends that
 * time on the engines and workers of the models that a viewer starts with.
 */
export function useHeadStart(slot: ViewerSlot, children: ReactNode): void {
  // Emptied on use, so that it keeps no file or mesh alive.
  const [sources] = useState(() => Children.toArray(children).flatMap((it) => sourceOf(it) ?? []));
  useLayoutEffect(() => {
    const waiting = new AbortController();
    const stop = (): void => waiting.abort();
    for (const source of sources.splice(0)) headStart(source, waiting.signal);
    // By then the models keep the workers waiting themselves.
    void slot.caughtUp().then(() => setTimeout(stop));
    return stop;
  }, [slot, sources]);
}
