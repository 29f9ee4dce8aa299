import type { AtomScene } from '../scenes/atom-scenes.ts';
import type { View } from './views.ts';
import type { Subject } from './visit.ts';

export interface Content {
  atoms?: AtomScene;
  file?: File;
  /** Positions, frame by frame. */
  frames?: Float32Array[];
}

/** A library under test, set up in an empty element of the canvas's size. */
export interface Contender {
  canvas(): HTMLCanvasElement;
  /** Resolves when the content is ready to be drawn and picked. */
  load(content: Content, view: View): Promise<void>;
  /** Resolves within the animation frame that drew this view. */
  present(view: View): Promise<void>;
  /** Resolves when no work goes on in the background. */
  settle?(): Promise<void>;
  /** Asks for a frame of the trajectory. */
  step?(frame: number): void | Promise<void>;
  /** Whether something is at this pixel. */
  pick?(x: number, y: number, view: View): boolean;
  hovered?(): number | undefined;
}

export type CreateContender = (
  host: HTMLElement,
  subject: Subject,
) => Contender | Promise<Contender>;

export function nextFrame(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => resolve()));
}

/** What the peers are told of each element in the scenes: its van der Waals radius and Jmol colour. */
export const ELEMENTS: Record<number, { radius: number; color: number }> = {
  1: { radius: 1.1, color: 0xffffff },
  6: { radius: 1.7, color: 0x909090 },
  7: { radius: 1.55, color: 0x3050f8 },
  8: { radius: 1.52, color: 0xff0d0d },
  16: { radius: 1.8, color: 0xffff30 },
  29: { radius: 1.4, color: 0xc88033 },
};

/** The files hold copper, drawn at the radius of the crystal scene. */
export const FILE_ATOM_RADIUS = 1.28;

export function radiusOf({ radius, elements }: AtomScene, atom: number): number {
  return radius ?? ELEMENTS[elements[atom]].radius;
}

export function colorOf({ elements }: AtomScene, atom: number): number {
  return ELEMENTS[elements[atom]].color;
}
