import * as v from 'valibot';
import type { Anchor } from '../measure/measurement.ts';

export const number = v.pipe(v.number(), v.finite());
export const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const vec3 = v.strictTuple([number, number, number]);
export const id = v.pipe(
  v.string(),
  v.check((text) => !(text in {}), 'this name cannot be an id'),
);

const anchor = v.pipe(
  v.object({
    objectId: id,
    index: v.optional(v.pipe(whole, v.maxValue(2 ** 32 - 1))),
    point: v.optional(vec3),
    image: v.optional(vec3),
  }),
  v.check((it) => (it.index ?? it.point) !== undefined, 'it needs an index or a point'),
);

export const anchors = v.pipe(v.array(anchor), v.minLength(2), v.maxLength(4));

/** A copy of the anchors. Throws for any that a saved state could not hold. */
export function parseAnchors(given: readonly Anchor[]): Anchor[] {
  const result = v.safeParse(anchors, given);
  if (result.success) return result.output;
  throw new RangeError(
    'A measurement takes 2 to 4 anchors, each with an objectId and a whole index or a finite point.',
  );
}
