import { Color } from 'three';

/** A CSS string (sRGB) or `[r, g, b]` from 0 to 1 (linear). */
export type ColorValue = string | readonly [number, number, number];

export function toColor(value: ColorValue, target: Color = new Color()): Color {
  return typeof value === 'string' ? target.setStyle(value) : target.setRGB(...value);
}
