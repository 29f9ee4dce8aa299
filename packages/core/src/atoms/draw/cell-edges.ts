import type { Cell, Vec3 } from '@facetry/formats';
import { toCartesian } from '@facetry/formats/atoms/cell.ts';
import { Box3, BufferGeometry, LineBasicMaterial, LineSegments, Vector3 } from 'three';

/** A grey that shows on light and on dark backgrounds. */
const COLOR = '#848b99';

/** The twelve edges of the cell, and those of the supercell. */
export class CellEdges extends LineSegments<BufferGeometry, LineBasicMaterial> {
  /** In file coordinates; empty while there is no cell to show. */
  readonly box = new Box3();
  #shown = '';

  constructor() {
    super(new BufferGeometry(), new LineBasicMaterial({ color: COLOR, toneMapped: false }));
  }

  show(cell: Cell | undefined, counts: Vec3): void {
    const shown = JSON.stringify([cell, counts]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    const points: Vector3[] = [];
    const sizes: Vec3[] = counts.some((count) => count > 1) ? [[1, 1, 1], counts] : [counts];
    for (const [u, v, w] of cell ? sizes : []) {
      const cornerAt = (bits: number): Vector3 =>
        new Vector3(
          ...toCartesian(cell!.vectors, u * (bits & 1), v * ((bits >> 1) & 1), w * (bits >> 2)),
        );
      for (let corner = 0; corner < 8; corner++) {
        for (const bit of [1, 2, 4]) {
          if (!(corner & bit)) points.push(cornerAt(corner), cornerAt(corner | bit));
        }
      }
    }
    this.geometry.dispose();
    this.geometry = new BufferGeometry().setFromPoints(points);
    this.position.fromArray(cell?.origin ?? [0, 0, 0]);
    this.box.setFromPoints(points).translate(this.position);
  }

  override raycast(): void {}

  release(): void {
    this.geometry.dispose();
    this.material.dispose();
  }
}
