import { Vector2 } from 'three';

/** Where an event lies on a canvas, from −1 to 1 rightward and upward, under any CSS scaling. */
export function clipPoint({ clientX, clientY }: MouseEvent, canvas: HTMLElement): Vector2 {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return new Vector2((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height);
}
