import type { MeshData, MeshMaterial } from '@facetry/formats';

/** Materials that differ only in name and diffuse colour draw together, with the colour in the vertices. */
export interface Batches {
  /** The first material of each batch. */
  leaders: number[];
  batchOf: (face: number) => number;
}

export function findBatches({ materials, faceMaterials }: MeshData): Batches {
  if (!materials?.length || !faceMaterials) return { leaders: [0], batchOf: () => 0 };
  const images = new Map<unknown, number>();
  const numberOf = <Key>(numbers: Map<Key, number>, key: Key): number =>
    numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
  const keyOf = ({ name: _name, diffuse: _diffuse, ...rest }: MeshMaterial): string =>
    JSON.stringify(rest, (key, value?: { bytes: Uint8Array }) =>
      key.endsWith('Map') && value ? numberOf(images, value.bytes) : value,
    );
  const keys = new Map<string, number>();
  const leaders: number[] = [];
  const batches = Uint16Array.from(materials, (material, m) => {
    const batch = numberOf(keys, keyOf(material));
    leaders[batch] ??= m;
    return batch;
  });
  return { leaders, batchOf: (face) => batches[faceMaterials[face]] };
}
