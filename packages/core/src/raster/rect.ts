/** Pixels from `left` and `top` up to, but not including, `right` and `bottom`. */
export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The pixel that a coordinate lies in, or one just as surely outside every view. */
export function pixelOf(at: number): number {
  return at < 0 ? -1 : at < 1e6 ? at | 0 : 1e6;
}
