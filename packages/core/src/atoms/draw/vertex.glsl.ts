import { RECORDS_GLSL } from './primitives.glsl.ts';

/** Each instance is one copy of the cell. No path has a vertex buffer. */
const COPIES_GLSL = /* glsl */ `
uniform mat4 layerToClip;
uniform mat3 cellVectors;
uniform ivec3 copies;
flat out vec3 copyShift;

vec3 shiftOfCopy() {
  int line = gl_InstanceID / copies.x;
  return cellVectors * vec3(gl_InstanceID % copies.x, line % copies.y, line / copies.y);
}
`;

const MARGIN_GLSL = /* glsl */ `
// The least w that lies safely before the camera.
uniform float leastW;
// The size of a pixel where w is 1.
uniform float pixelSize;
uniform vec3 scatter;

// Rays scatter past an outline, and the rasterizer rounds corners to as little as a sixteenth of a pixel.
float marginAt(float w) {
  return (0.1 + 0.71 * scatter.x) * pixelSize * abs(w);
}
`;

/** Covers the grid's box on screen, once: of its twelve triangles, culling leaves one side. */
export const BOX_VERTEX_GLSL = /* glsl */ `
${COPIES_GLSL}
${MARGIN_GLSL}
uniform vec3 gridSize;
// The middle of the rows of pixels to draw and half their height, in normalized device coordinates.
uniform vec2 band;

const int CORNERS[36] = int[](
  0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4,
  2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5);

void main() {
  copyShift = shiftOfCopy();
  vec3 corner = vec3((ivec3(CORNERS[gl_VertexID]) >> ivec3(0, 1, 2)) & 1);
  vec3 gains = abs(vec3(layerToClip[0].w, layerToClip[1].w, layerToClip[2].w));
  vec3 centre = copyShift + 0.5 * gridSize;
  float middleW = (layerToClip * vec4(centre, 1.0)).w;
  vec3 reach = 0.5 * gridSize + marginAt(middleW + 0.5 * dot(gains, gridSize));
  vec4 clip = layerToClip * vec4(centre + (2.0 * corner - 1.0) * reach, 1.0);
  vec2 place = clip.xy / max(clip.w, leastW);
  if (middleW - dot(gains, reach) < leastW) {
    // The camera is in or beside the box, or has passed it.
    place = (2.0 * corner.xy - 1.0) * step(0.0, middleW + dot(gains, reach));
  }
  // Fragments write their own depth, so the near and far planes are free to cut out the band.
  gl_Position = vec4(place, (place.y - band.x) / band.y, 1.0);
}
`;

/** A triangle a record, around its outline, in the plane through its centre that faces the eye. */
export const IMPOSTOR_VERTEX_GLSL = /* glsl */ `
${RECORDS_GLSL}
${COPIES_GLSL}
${MARGIN_GLSL}
// The camera's place (w = 1), or the direction toward it (w = 0).
uniform vec4 eye;
flat out int impostor;

void main() {
  copyShift = shiftOfCopy();
  impostor = gl_VertexID / 3;
  int corner = gl_VertexID - 3 * impostor;
  // These enclose the unit circle.
  vec2 spoke = corner == 0 ? vec2(0.0, 2.0) : vec2(corner == 1 ? -1.7321 : 1.7321, -1.0);
  vec3 centre = intBitsToFloat(texel(records, impostor).xyz) + copyShift;
#ifdef ROD
  vec3 toEnd = intBitsToFloat(texel(extras, impostor).xyz);
  float reach = length(vec4(toEnd, ROD_WIDTH * radius));
#else
  float reach = sphereRadius(impostor);
#endif
  vec3 toEye = eye.xyz - centre * eye.w;
  float clear = 1.0 - eye.w * reach * reach / max(dot(toEye, toEye), 1e-30);
  vec3 u = normalize(cross(toEye, abs(toEye.x) < abs(toEye.y) ? vec3(1, 0, 0) : vec3(0, 1, 0)));
  vec3 v = normalize(cross(toEye, u));
  vec4 middle = layerToClip * vec4(centre, 1.0);
  float margin = marginAt(middle.w);
  vec2 place = (reach * inversesqrt(max(clear, 0.05)) + margin) * spoke;
#ifdef ROD
  // Except close to the eye, it goes around the rod's own rectangle, magnified as its near end is.
  vec2 seen = vec2(dot(toEnd, u), dot(toEnd, v));
  float nearer = max(1.0 - sqrt(max(1.0 - clear, 0.0)), 0.01);
  vec2 sides = (vec2(length(seen), 0.0) + ROD_WIDTH * radius) / nearer + margin;
  vec2 along = dot(seen, seen) > 0.0 ? normalize(seen) : vec2(1.0, 0.0);
  vec2 tip = sides * (corner == 0 ? vec2(0.0, 3.0) : vec2(corner == 1 ? -2.0 : 2.0, -1.0));
  if (nearer > 0.5) place = tip.x * along + tip.y * vec2(-along.y, along.x);
#endif
  vec4 clip = middle + layerToClip * vec4(place.x * u + place.y * v, 0.0);
  // This z cuts the triangle at the least w, and nowhere else.
  gl_Position = vec4(clip.xy, 0.5 * clip.w - 1.5 * leastW, clip.w);
#ifdef ROD
  // A rod's far half lies behind the triangle, which may be behind the camera when the rod is not.
  vec3 gains = vec3(layerToClip[0].w, layerToClip[1].w, layerToClip[2].w);
  float depthReach = reach * length(gains);
  vec2 sideReach = reach * vec2(length(transpose(mat3(layerToClip))[0]), length(transpose(mat3(layerToClip))[1]));
  bool inView = all(lessThan(abs(middle.xy) - sideReach, vec2(middle.w + depthReach)));
  if (inView && middle.w < depthReach + leastW) clear = 0.0;
#endif
  if (clear < 0.05) gl_Position = vec4(1.5 * spoke, 0.0, 1.0);
}
`;
