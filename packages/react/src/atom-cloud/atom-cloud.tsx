import type { AtomData, AtomSettings, CommonSettings } from '@facetry/core';
import type { ReactNode } from 'react';
import { fileSource } from '../model/file-source.ts';
import { ModelObject } from '../model/model-object.tsx';
import type { Controllable, ModelProps } from '../model/model-props.ts';

export interface AtomCloudProps extends ModelProps, Controllable<CommonSettings & AtomSettings> {
  /** Atoms in memory, in place of `src`. Pass new arrays to change them; they may grow or shrink. */
  data?: AtomData | null;
}

/** Atoms as true spheres, each of which can be hovered and selected. */
export function AtomCloud({ src, readOptions, data, ...rest }: AtomCloudProps): ReactNode {
  const file = fileSource({ src, readOptions }, 'atoms');
  return <ModelObject {...rest} source={data ? { atoms: data } : file} />;
}
