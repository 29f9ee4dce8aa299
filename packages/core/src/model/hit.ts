import type { Vec3 } from '@facetry/formats';

/** What lies under a point of the picture. */
export interface Hit {
  objectId: string;
  kind: 'face' | 'atom' | 'point';
  /** The triangle's place in file order, or the atom's row. */
  index: number;
  /** On the surface, in world coordinates. */
  point: Vec3;
  /** Of the surface there, a unit vector in world coordinates. */
  normal: Vec3;
  /** From the ray's start. */
  distance: number;
  /** The file's id for the atom, where it has ids. */
  atomId?: number;
  /** Which copy of the cell holds the atom, in a supercell. */
  image?: Vec3;
  /** The place in the model's `parts` of the part that holds the face. */
  part?: number;
  /** The file's polygon that the triangle came from. */
  polygon?: number;
  /** The point lies on the cap of a cut, and `index` is the nearest face that was cut. */
  cap?: boolean;
  /** The `colorBy` value at the point. */
  value?: number | string;
}
