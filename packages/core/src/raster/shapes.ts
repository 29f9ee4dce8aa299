import type { Lens } from './lens.ts';

/**
 * A model's elements as the CPU draws them. `project` makes one element the current one, and
 * the rest then speaks of that, in pixels and depths. Results go in fields, to allocate nothing.
 */
export abstract class Shapes {
  /** Around the part of the element that is in the lens's window. */
  minX = 0.5;
  minY = 0.5;
  maxX = 0.5;
  maxY = 0.5;
  /** No part of the element has a lesser depth. */
  minZ = 0.5;
  /** Written by `narrow`. */
  fromX = 0.5;
  toX = 0.5;
  /** Written by `probe`. */
  probeX = 0.5;
  probeY = 0.5;
  probeZ = 0.5;

  abstract readonly count: number;

  /** Widens `box`, a least and a greatest corner, to hold an element. */
  abstract enclose(element: number, box: Float64Array): void;

  /** Writes a point of an element, by which it is sorted in space. */
  abstract locate(element: number, point: Float64Array): void;

  /** Whether clip planes leave anything of an element. */
  abstract survives(element: number, planes: Float64Array): boolean;

  /** `cut` tells whether the lens's clip planes can matter to the elements that follow. */
  abstract look(lens: Lens, cut: boolean): void;

  /** Returns false if nothing of the element is drawn. */
  abstract project(element: number): boolean;

  /** The depth of its surface at a point of the screen, or Infinity. */
  abstract depthAt(x: number, y: number): number;

  /** Bounds the element's x between two heights. Within `slack` pixels is close enough. */
  abstract narrow(top: number, bottom: number, slack: number): void;

  /** Whether it is seen exactly from the side, as the walls of a block are from straight above. */
  abstract edgeOn(): boolean;

  /** How many points stand for an element that may slip between the centres of pixels. */
  abstract probeCount(): number;

  /** The first is the element's centre. Returns false for a point that is not drawn. */
  abstract probe(n: number, of: number): boolean;
}
