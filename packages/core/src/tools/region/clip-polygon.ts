/** What is left of a convex polygon on the kept side of each plane, given as four numbers. */
export function clipPolygon(polygon: number[][], planes: ArrayLike<number>): number[][] {
  let kept = polygon;
  for (let p = 0; p < planes.length; p += 4) {
    const side = ([x, y, z]: number[]): number =>
      planes[p] * x + planes[p + 1] * y + planes[p + 2] * z + planes[p + 3];
    kept = kept.flatMap((from, n, all) => {
      const to = all[(n + 1) % all.length];
      const [a, b] = [side(from), side(to)];
      const start = a >= 0 ? [from] : [];
      if (a >= 0 === b >= 0) return start;
      return [...start, from.map((value, k) => value + ((to[k] - value) * a) / (a - b))];
    });
  }
  return kept;
}
