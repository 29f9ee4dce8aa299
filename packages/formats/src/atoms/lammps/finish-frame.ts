import type { AtomFrame, Cell, Vec3 } from '../../types.ts';
import type { AtomContext } from '../reader.ts';
import type { FieldKind } from '../table/atom-table.ts';
import { findVectors, numbersOf } from '../table/columns.ts';
import { isNumeric } from '../table/lines.ts';
import { applyTypes, type TypeFacts } from '../type-elements.ts';

const WHOLE = /^(id|mol|proc|procp1|i[xyz]|i2?_.*|espin|etag|\w+flag|template_\w+)$/;

/** How to keep the column of this name, given its first word. */
export function kindOf(name: string, word = '0'): FieldKind {
  if (name === 'element' || name === 'typelabel') return 'text';
  if (name === 'type') return isNumeric(word) ? 'byte' : 'text';
  if (WHOLE.test(name)) return 'whole';
  return isNumeric(word) ? 'real' : 'text';
}

/** A box with a along x and b in the xy plane. */
export function tiltedBox(low: Vec3, high: Vec3, [xy, xz, yz]: Vec3): Cell {
  const [x, y, z] = high.map((value, axis) => value - low[axis]);
  return {
    vectors: [
      [x, 0, 0],
      [xy, y, 0],
      [xz, yz, z],
    ],
    origin: low,
  };
}

/** Adds what follows from a frame's columns: elements, radii and vectors. */
export function finishFrame(frame: AtomFrame, context: AtomContext, facts?: TypeFacts): AtomFrame {
  const diameters = numbersOf(frame.columns.diameter);
  if (diameters) frame.columns.radius ??= new Float32Array(diameters).map((size) => size / 2);
  applyTypes(frame, context, facts);
  findVectors(frame);
  return frame;
}
