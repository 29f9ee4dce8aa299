// Only type-checked: it shows that the other two entries have their declarations.
import { type MeshData, readMesh } from 'facetry/formats';

export * from 'facetry/panels';

export const mesh: Promise<MeshData> = readMesh('/plate.stl');

// @ts-expect-error A number is no source. Were the types lost, this line would pass.
void readMesh(7);
