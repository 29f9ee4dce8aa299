import type { AtomFormat } from '@facetry/formats/atoms/own-format.ts';
import type { MeshFormat } from '@facetry/formats/mesh/own-format.ts';
import type { ReadAtomsOptions } from '@facetry/formats/read-atoms.ts';
import type { ReadMeshOptions } from '@facetry/formats/read-mesh.ts';

/** How a component reads its `src`. With a list of files, `name` and `format` describe the first. */
export interface ReadSettings
  extends
    Pick<ReadMeshOptions, 'name' | 'format' | 'resolve' | 'allowCrossOrigin' | 'stallTimeout'>,
    Pick<ReadAtomsOptions, 'topology' | 'typeElements' | 'atomStyle'> {
  /** Formats of your own, as `readMesh` takes them. They are tried first, and run on the page. */
  meshFormats?: readonly MeshFormat[];
  /** The same for atoms, as `readAtoms` takes them. */
  atomFormats?: readonly AtomFormat[];
}

export type OwnFormat = MeshFormat | AtomFormat;

export function ownFormats({ meshFormats = [], atomFormats = [] }: ReadSettings): OwnFormat[] {
  return [...meshFormats, ...atomFormats];
}
