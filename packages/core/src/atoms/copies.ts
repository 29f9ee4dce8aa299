import type { Cell, Vec3 } from '@facetry/formats';
import { Box3, Matrix3, Vector3 } from 'three';
import { MOST_COPIES } from './limits.ts';

/** The copies of the cell that make a supercell. They share all of their data. */
export class Copies {
  static readonly one: Copies = new Copies();

  readonly counts: Vec3;
  /** The cell's vectors, as columns. */
  readonly vectors = new Matrix3();

  constructor(cell?: Cell, counts: Vec3 = [1, 1, 1]) {
    const total = counts[0] * counts[1] * counts[2];
    if (!counts.every((count) => Number.isInteger(count) && count > 0) || !(total <= MOST_COPIES)) {
      const most = MOST_COPIES.toLocaleString('en-US');
      const rule = `three whole numbers from 1 up that make at most ${most} copies`;
      throw new RangeError(`supercell must be ${rule}, not [${counts.join(', ')}].`);
    }
    if (total > 1 && !cell) throw new Error('supercell needs a cell, and these atoms have none.');
    this.counts = counts;
    if (cell) this.vectors.fromArray(cell.vectors.flat());
  }

  get total(): number {
    return this.counts[0] * this.counts[1] * this.counts[2];
  }

  imageAt(copy: number): Vec3 {
    const [nx, ny] = this.counts;
    return [copy % nx, Math.floor(copy / nx) % ny, Math.floor(copy / nx / ny)];
  }

  shiftOf(image: Vec3, target = new Vector3()): Vector3 {
    return target.fromArray(image).applyMatrix3(this.vectors);
  }

  /** The box around every copy of a box. */
  enclose(box: Box3): Box3 {
    const whole = box.clone();
    for (const [axis, count] of this.counts.entries()) {
      const span = new Vector3().setFromMatrix3Column(this.vectors, axis).multiplyScalar(count - 1);
      whole.union(whole.clone().translate(span));
    }
    return whole;
  }
}
