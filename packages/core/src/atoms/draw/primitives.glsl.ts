import { MAX_CLIP_PLANES } from '../../shading/shading.glsl.ts';
import { ARROW_HEAD_LENGTH, ARROW_HEAD_WIDTH } from '../layer-data.ts';

/** For both stages. Coordinates are the layer's own, in which its spheres are round. */
export const RECORDS_GLSL = /* glsl */ `
precision highp isampler2D;

uniform isampler2D records;
// Each record's radius, or each rod's far end.
uniform isampler2D extras;
uniform float radius;

ivec4 texel(isampler2D list, int at) {
  return texelFetch(list, ivec2(at & ((1 << ROW_BITS) - 1), at >> ROW_BITS), 0);
}

int word(isampler2D list, int at) {
  ivec4 four = texel(list, at >> 2) & (((ivec4(0, 1, 2, 3) ^ (at & 3)) - 1) >> 31);
  return four.x | four.y | four.z | four.w;
}

float sphereRadius(int record) {
#ifdef RADII
  return intBitsToFloat(word(extras, record));
#else
  return radius;
#endif
}
`;

/** Chooses one of two values without a branch. */
function eitherGlsl(type: string): string {
  return /* glsl */ `
${type} either(${type} first, ${type} second, bool takesSecond) {
  int mask = -int(takesSecond);
  return intBitsToFloat((floatBitsToInt(first) & ~mask) | (floatBitsToInt(second) & mask));
}`;
}

const ROD_GLSL = /* glsl */ `
// Where a ray enters a capped cone that starts at the origin: its normal, then the distance.
vec4 meetCone(vec3 from, vec3 along, vec3 axis, float height, float base, float slope) {
  float y = dot(from, axis), dy = dot(along, axis);
  dy += 1e-12 * (2.0 * step(0.0, dy) - 1.0);
  vec3 across = from - y * axis, drift = along - dy * axis;
  float width = base + slope * y, growth = slope * dy;
  float cap = (step(dy, 0.0) * height - y) / dy;
  float a = dot(drift, drift) - growth * growth;
  float b = dot(across, drift) - width * growth;
  float c = dot(across, across) - width * width;
  float square = b * b - a * c;
  float root = sqrt(abs(square));
  // Two forms of one root, each used where it does not cancel.
  float side = either(c / (root - b + 1e-20), (-b - root) / (a + 1e-20), b > 0.0);
  float level = y + side * dy;
  side = either(MISS, side, min(square, min(level, height - level)) >= 0.0);
  vec3 normal = across + side * drift - slope * (width + side * growth) * axis;
  bool onCap = length(across + cap * drift) < width + cap * growth;
  return either(vec4(normal, side), vec4(-sign(dy) * axis, cap), onCap);
}

vec4 meet(int record, vec3 from, vec3 along, out int row) {
  ivec4 own = texel(records, record), other = texel(extras, record);
  vec3 centre = intBitsToFloat(own.xyz), toEnd = intBitsToFloat(other.xyz);
  float halfLength = length(toEnd);
  vec3 axis = toEnd / halfLength;
  // From the ray's nearest point, so that the quadratic's terms stay small.
  float nearest = dot(centre - from, along);
  vec3 start = from - centre + nearest * along + toEnd;
  bool kept = keeps(centre - toEnd, own.w);
#ifdef ARROW
  float head = min(halfLength, ${ARROW_HEAD_LENGTH.toFixed(2)} * radius);
  float shaft = 2.0 * halfLength - head, wide = ${ARROW_HEAD_WIDTH.toFixed(2)} * radius;
  vec4 hit = meetCone(start, along, axis, shaft, radius, 0.0);
  vec4 tip = meetCone(start - shaft * axis, along, axis, head, wide, -wide / head);
  hit = either(hit, tip, tip.w < hit.w);
#else
  vec4 hit = meetCone(start, along, axis, 2.0 * halfLength, radius, 0.0);
  kept = kept && keeps(centre + toEnd, other.w);
#endif
  row = dot(start + hit.w * along, axis) > halfLength ? other.w : own.w;
  float away = nearest + hit.w;
  return vec4(hit.xyz, either(MISS, away, kept && away >= 0.0));
}
`;

const SPHERE_GLSL = /* glsl */ `
vec4 meet(int record, vec3 from, vec3 along, out int row) {
  ivec4 own = texel(records, record);
  vec3 centre = intBitsToFloat(own.xyz);
  float r = sphereRadius(record);
  // By the ray's nearest point: the usual quadratic cancels for a small sphere far away.
  float nearest = dot(centre - from, along);
  vec3 aside = from - centre + nearest * along;
  float square = r * r - dot(aside, aside);
  float depth = sqrt(abs(square));
  float away = nearest - depth;
  row = own.w;
  // For tiles the CPU has decided, and a second opinion at an outline would leave a hole.
#ifndef TILES
  away = either(MISS, away, min(square, away) > 0.0);
  away = either(MISS, away, keeps(centre, row));
#endif
  return vec4(aside - depth * along, away);
}
`;

/**
 * `meet` gives where a ray enters a record's primitive: a normal of any length, then the distance
 * or `MISS`. pick/meet.ts does the same on the CPU.
 */
export const PRIMITIVES_GLSL = /* glsl */ `
const float MISS = 1e30;

// Not mix with a boolean: on Metal that interpolates, and anything beside MISS loses all its digits.
${['float', 'vec2', 'vec4'].map(eitherGlsl).join('')}

// From the layer to the copy of the cell that is being drawn.
flat in vec3 copyShift;

#ifdef CUT
uniform vec4 cuts[${MAX_CLIP_PLANES}];
uniform int cutCount;
#endif

#ifdef MASKED
uniform isampler2D shownRows;
#endif

bool keeps(vec3 centre, int row) {
#ifdef MASKED
  bool shown = ((word(shownRows, row >> 5) >> (row & 31)) & 1) != 0;
#else
  const bool shown = true;
#endif
#ifdef CUT
  vec4 point = vec4(centre + copyShift, 1.0);
  float least = min(dot(cuts[0], point), dot(cuts[1], point));
  #ifdef MANY_CUTS
  for (int i = 2; i < cutCount; i++) least = min(least, dot(cuts[i], point));
  #endif
  return shown && least >= 0.0;
#else
  return shown;
#endif
}

#ifdef ROD
${ROD_GLSL}
#else
${SPHERE_GLSL}
#endif
`;
