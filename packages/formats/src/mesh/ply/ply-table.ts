import { Growable } from '../../io/growable.ts';
import type { Input } from '../../io/input.ts';
import { LIMITS } from '../../io/limits.ts';
import type { NumberColumn } from '../../types.ts';
import { ListSizes, Polygons } from '../polygons.ts';
import { roomFor } from '../rows.ts';
import type { PlyElement, PlyHeader, PlyProperty } from './ply-header.ts';

/** A property with the values read for it. A list's values follow one another. */
export interface PlyColumn extends PlyProperty {
  values: Growable<NumberColumn>;
  sizes: ListSizes;
  /** Set for the list of a face's corners, whose `values` and `sizes` are these polygons'. */
  polygons?: Polygons;
  isCoordinate: boolean;
}

export interface PlyTable {
  name: string;
  /** A plural for messages. */
  what: string;
  count: number;
  columns: PlyColumn[];
  /** How many vertices the file has, which bounds a face's corners. */
  vertices: number;
}

const kindOf = ({ name }: PlyElement): string => name.toLowerCase();

/** Empty columns for an element, once its count has been checked against the file's length. */
export function createTable(input: Input, header: PlyHeader, element: PlyElement): PlyTable {
  const { count, properties } = element;
  const name = kindOf(element);
  const text = header.encoding === 'ascii';
  const what = { vertex: 'vertices', face: 'faces' }[name as 'face'] ?? `"${element.name}" rows`;
  const bytesEach = properties.reduce(
    (sum, { type, countType }) => sum + (text ? 2 : (countType ?? type).BYTES_PER_ELEMENT),
    0,
  );
  const limit = name === 'vertex' ? LIMITS.vertices : LIMITS.triangles;
  const room = roomFor(input, { count, what, bytesEach, limit });

  const lists = name === 'face' ? properties.filter((property) => property.countType) : [];
  const cornerList = lists.find((list) => /^vertex_ind/i.test(list.name)) ?? lists[0];
  const columns = properties.map((property): PlyColumn => {
    const polygons = property === cornerList ? new Polygons(room) : undefined;
    const isCoordinate = name === 'vertex' && /^[xyz]$/i.test(property.name);
    // Text is read as floats and narrowed later. Far-off coordinates need every digit it has.
    const wide =
      isCoordinate || (property.type.BYTES_PER_ELEMENT > 2 && property.type !== Float32Array);
    const type = !text ? property.type : wide ? Float64Array : Float32Array;
    const values = polygons?.corners ?? new Growable(type, property.countType ? 0 : room);
    return {
      ...property,
      values,
      sizes: polygons?.sizes ?? new ListSizes(),
      polygons,
      isCoordinate,
    };
  });
  const vertices = header.elements.find((other) => kindOf(other) === 'vertex')?.count ?? 0;
  return { name, what, count: properties.length > 0 ? count : 0, columns, vertices };
}
