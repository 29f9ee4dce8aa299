import { IndexSetBuilder } from '../../selection/index-set-builder.ts';
import { boxAgainst, INSIDE, OUTSIDE, shiftRow } from '../../raster/lens.ts';
import type { Drawn } from './region-search.ts';

/** The elements that are not hidden, and of which the clip planes leave something in some copy. */
export function shownElements({ shapes, tree, hidden, shifts, planes }: Drawn): IndexSetBuilder {
  const shown = new IndexSetBuilder();
  const visit = (node: number, cuts: Float64Array): void => {
    const [start, end] = [tree.start(node), tree.end(node)];
    const overlap = start < end ? boxAgainst(cuts, tree.boxes, 6 * node) : OUTSIDE;
    if (overlap === OUTSIDE) return;
    if (overlap === INSIDE) return shown.addEach(tree.order, start, end, hidden);
    if (tree.secondChild(node) > 0) {
      visit(node + 1, cuts);
      visit(tree.secondChild(node), cuts);
      return;
    }
    for (const element of tree.order.subarray(start, end)) {
      if (!hidden.has(element) && shapes.survives(element, cuts)) shown.add(element);
    }
  };
  for (const shift of shifts) {
    visit(0, Float64Array.from(planes.flatMap((plane) => shiftRow(plane, shift))));
  }
  return shown;
}
