import type { LengthUnit, Vec3 } from '@facetry/formats';
import type { MeasureKind } from '../store/tool-state.ts';

/** A place on a model: `point` where given, else the centre of the element `index`. */
export interface Anchor {
  objectId: string;
  index?: number;
  /** In the model's file coordinates. */
  point?: Vec3;
  /** Which copy of the cell holds the atom, in a supercell. */
  image?: Vec3;
}

/** A distance between two anchors, the angle at the middle one of three, or a dihedral of four. */
export interface Measurement {
  id: number;
  anchors: readonly Anchor[];
}

/** A measurement with its present value. */
export interface Reading extends Measurement {
  kind: MeasureKind;
  /** A length, or degrees. Null while an anchor's model is not on show. */
  value: number | null;
  /** Absent where a length's unit is unknown. */
  unit?: LengthUnit | '°';
  /** The value between the nearest periodic images, where atoms have a cell and it differs. */
  minimumImage?: number;
  /** Ready to show, such as `"12.35 mm"`. */
  text: string;
}
