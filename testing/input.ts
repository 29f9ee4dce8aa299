import { commands } from 'vitest/browser';
import type { InputStep } from './commands.ts';

declare module 'vitest/browser' {
  interface BrowserCommands {
    input(steps: InputStep[]): Promise<void>;
  }
}

type Point = [number, number];

/** Real input through the browser's own pipeline. Points are CSS pixels of the page. */
export function input(...steps: InputStep[]): Promise<void> {
  return commands.input(steps);
}

function holding(key: string | undefined, steps: InputStep[]): Promise<void> {
  return key ? input({ keyDown: key }, ...steps, { keyUp: key }) : input(...steps);
}

export function click(at: Point, key?: string): Promise<void> {
  return holding(key, [{ move: at }, { down: 'left' }, { up: 'left' }]);
}

export function drag([start, ...path]: Point[], key?: string): Promise<void> {
  const moves = path.map((move) => ({ move, steps: 4 }));
  return holding(key, [{ move: start }, { down: 'left' }, ...moves, { up: 'left' }]);
}

export function nextFrame(): Promise<number> {
  return new Promise(requestAnimationFrame);
}
