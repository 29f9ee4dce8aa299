import type { MeshFormat, ReadMeshOptions, Source } from '@facetry/formats';

export type OwnFormat = MeshFormat;

/** How a component reads its `src`. With a list of files, `name` and `format` describe the first. */
export interface ReadSettings extends Pick<
  ReadMeshOptions,
  'name' | 'format' | 'resolve' | 'allowCrossOrigin' | 'stallTimeout'
> {
  /** Formats of your own. They are tried first, and their readers run on the page. */
  formats?: readonly OwnFormat[];
  topology?: Source;
}
