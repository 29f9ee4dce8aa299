/** Elements that are joined into groups: a disjoint-set forest with path halving. */
class Forest {
  readonly #parents: Uint32Array;

  constructor(count: number) {
    const parents = (this.#parents = new Uint32Array(count));
    for (let row = 0; row < count; row++) parents[row] = row;
  }

  join(first: number, second: number): void {
    const a = this.#rootOf(first);
    const b = this.#rootOf(second);
    this.#parents[Math.max(a, b)] = Math.min(a, b);
  }

  /** For each element, the lowest of its group. */
  roots(): Uint32Array {
    const parents = this.#parents;
    for (let row = 0; row < parents.length; row++) parents[row] = parents[parents[row]];
    return parents;
  }

  #rootOf(start: number): number {
    const parents = this.#parents;
    let row = start;
    while (parents[row] !== row) row = parents[row] = parents[parents[row]];
    return row;
  }
}

/** For each atom, the lowest row among those that bonds join it to. */
export function moleculesOf(pairs: Uint32Array, count: number): Uint32Array {
  const forest = new Forest(count);
  for (let at = 0; at < pairs.length; at += 2) forest.join(pairs[at], pairs[at + 1]);
  return forest.roots();
}

/** For each face, the lowest among those that edges join it to. It takes the rings of `edgeRings`. */
export function partsOf(rings: Int32Array): Uint32Array {
  const forest = new Forest(rings.length / 3);
  for (let edge = 0; edge < rings.length; edge++) {
    if (rings[edge] >= 0) forest.join((edge / 3) | 0, (rings[edge] / 3) | 0);
  }
  return forest.roots();
}
