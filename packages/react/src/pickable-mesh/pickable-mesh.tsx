import type {
  CommonSettings,
  MaterialSettings,
  MeshInput,
  MeshSettings,
  ModelSource,
} from '@facetry/core';
import type { ReactNode } from 'react';
import type { BufferGeometry, Material } from 'three';
import { fileSource } from '../model/file-source.ts';
import { ModelObject } from '../model/model-object.tsx';
import type { Controllable, ModelProps } from '../model/model-props.ts';

export interface PickableMeshProps
  extends ModelProps, Omit<Controllable<CommonSettings & MeshSettings>, 'material'> {
  /** A mesh in memory, in place of `src`. Only `positions` is required. */
  data?: MeshInput | null;
  /** A three geometry, in place of `src`. */
  geometry?: BufferGeometry | null;
  /** How it takes light, or a three material of your own. */
  material?: MaterialSettings | Material;
}

export function meshSource({
  src,
  readOptions,
  data,
  geometry,
}: PickableMeshProps): ModelSource | null {
  if (data) return { mesh: data };
  return geometry ? { geometry } : fileSource({ src, readOptions }, 'mesh');
}

/** A triangle mesh whose faces can be hovered and selected. */
export function PickableMesh(props: PickableMeshProps): ReactNode {
  const { src, readOptions, data, geometry, material, ...rest } = props;
  const source = meshSource({ src, readOptions, data, geometry });
  const look = material && 'isMaterial' in material ? { ownMaterial: material } : { material };
  return <ModelObject {...rest} {...look} source={source} />;
}
