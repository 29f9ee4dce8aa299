import type { NumberColumn } from '../types.ts';

/** The sRGB byte, in all three channels, of an element that has no colour while others do. */
export const PLAIN_GREY = 200;

export function srgbToLinear(value: number): number {
  return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
}

export function linearToSrgb(value: number): number {
  return value <= 0.0031308 ? value * 12.92 : 1.055 * value ** (1 / 2.4) - 0.055;
}

/**
 * Bytes from sRGB triples on whatever scale the writer used: 0 to 1, to 255 or to 65,535. NaN
 * stands for no colour.
 */
export function toColorBytes(values: NumberColumn): Uint8Array {
  if (values instanceof Uint8Array) return values;
  if (values instanceof Int8Array) return new Uint8Array(values.buffer);
  let largest = 0;
  for (let i = 0; i < values.length; i++) if (values[i] > largest) largest = values[i];
  const fractions = values instanceof Float32Array || values instanceof Float64Array;
  // A little over 1 is an overbright fraction, not a nearly black byte.
  const scale = fractions && largest < 2 ? 255 : largest < 256 ? 1 : 1 / 257;
  const bytes = new Uint8ClampedArray(values.length);
  for (let i = 0; i < values.length; i++) {
    bytes[i] = Number.isNaN(values[i]) ? PLAIN_GREY : values[i] * scale;
  }
  return new Uint8Array(bytes.buffer);
}
