import type { ObjectSettings } from '@facetry/core';
import type { ReactNode } from 'react';
import { fileSource } from './file-source.ts';
import { ModelObject } from './model-object.tsx';
import type { Controllable, ModelProps } from './model-props.ts';

export interface AnyModelProps extends ModelProps, Controllable<ObjectSettings> {}

/** A file that may hold a mesh or atoms. It takes the settings of both, and uses those that apply. */
export function AnyModel({ src, readOptions, ...rest }: AnyModelProps): ReactNode {
  return <ModelObject {...rest} source={fileSource({ src, readOptions })} />;
}
