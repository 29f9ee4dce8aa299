import type { AtomData, AtomSettings, CommonSettings, ModelSource } from '@facetry/core';
import type { ReactNode } from 'react';
import { fileSource } from '../model/file-source.ts';
import { ModelObject } from '../model/model-object.tsx';
import type { Controllable, ModelProps } from '../model/model-props.ts';

export interface AtomCloudProps extends ModelProps, Controllable<CommonSettings & AtomSettings> {
  /** Atoms in memory, in place of `src`. Pass new arrays to change them; they may grow or shrink. */
  data?: AtomData | null;
}

export function atomSource({ src, readOptions, data }: AtomCloudProps): ModelSource | null {
  return data ? { atoms: data } : fileSource({ src, readOptions }, 'atoms');
}

/** Atoms as true spheres, each of which can be hovered and selected. */
export function AtomCloud({ src, readOptions, data, ...rest }: AtomCloudProps): ReactNode {
  return <ModelObject {...rest} source={atomSource({ src, readOptions, data })} />;
}
