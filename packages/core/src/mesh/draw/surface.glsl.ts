import { SHADING_GLSL } from '../../shading/shading.glsl.ts';

/** Parts in a row of the texture that tells which are hidden. */
export const PART_ROW = 2048;
/** Stands for NaN in the value texture, since a shader cannot rely on NaN. */
export const MISSING_VALUE = 3e38;

export const HIDDEN_PARTS_GLSL = /* glsl */ `
#ifdef HIDDEN_PARTS
in uint partIndex;
uniform highp usampler2D hiddenParts;
#endif

// Moves the vertex out of view if its part is hidden.
void hideParts() {
#ifdef HIDDEN_PARTS
  ivec2 at = ivec2(partIndex % ${PART_ROW}u, partIndex / ${PART_ROW}u);
  if (texelFetch(hiddenParts, at, 0).r != 0u) gl_Position = vec4(0.0, 0.0, 2.0, 1.0);
#endif
}
`;

/** Each varying costs, so there are only those that the defines call for. */
function varyings(way: 'in' | 'out'): string {
  return /* glsl */ `
${way} vec3 viewPoint;
#ifndef FLAT
${way} vec3 viewNormal;
#endif
#ifdef MARKS
flat ${way} uint face;
#endif
#ifdef COLORS
${way} vec3 tint;
#endif
#if defined(DIFFUSE_MAP) || defined(SPECULAR_MAP) || defined(EMISSIVE_MAP) || defined(MIX_MAP)
#define MAPS
${way} vec2 mapPoint;
#endif
// The place along the colour map, and 1 where there is no value.
#ifdef FACE_VALUES
#define VALUES
flat ${way} vec2 value;
#elif defined(VERTEX_VALUES) || defined(AXIS_VALUES)
#define VALUES
${way} vec2 value;
#endif
`;
}

export const SURFACE_VERTEX = /* glsl */ `
${varyings('out')}
${HIDDEN_PARTS_GLSL}
in uint faceIndex;
in uint vertexIndex;
in vec4 color;
uniform highp sampler2D values;
// The value at the middle of the map, and the share of the map that a step of 1 covers.
uniform vec2 valueScale;
uniform vec3 valueAxis;

vec2 placeOf(float number) {
  if (number >= ${MISSING_VALUE / 2}) return vec2(0.5, 1.0);
  return vec2(clamp((number - valueScale.x) * valueScale.y, -1e4, 1e4) + 0.5, 0.0);
}

float valueAt(uint index) {
  uint width = uint(textureSize(values, 0).x);
  return texelFetch(values, ivec2(index % width, index / width), 0).r;
}

void main() {
  viewPoint = (modelViewMatrix * vec4(position, 1.0)).xyz;
  gl_Position = projectionMatrix * vec4(viewPoint, 1.0);
  hideParts();
#ifndef FLAT
  viewNormal = normalMatrix * normal;
#endif
#ifdef MARKS
  face = faceIndex;
#endif
#ifdef COLORS
  tint = color.rgb;
#endif
#ifdef MAPS
  mapPoint = uv;
#endif
#if defined(FACE_VALUES)
  value = placeOf(valueAt(faceIndex));
#elif defined(VERTEX_VALUES)
  value = placeOf(valueAt(vertexIndex));
#elif defined(AXIS_VALUES)
  value = placeOf(dot(valueAxis, position));
#endif
}
`;

export const SURFACE_FRAGMENT = /* glsl */ `
${SHADING_GLSL}
${varyings('in')}
uniform sampler2D diffuseMap, specularMap, emissiveMap, mixMap, palette;
uniform mat3 diffuseMapMatrix, specularMapMatrix, emissiveMapMatrix, mixMapMatrix;
uniform vec3 baseColor, backColor, edgeColor;
uniform float mixShare, alphaCutoff;
// Uniforms, so that a change of material values compiles nothing.
uniform bool painted, blended, clockwise;
// Whether lines show where the surface faces the eye, and where it faces away.
uniform bvec2 lineSides;

#define TEXEL(map, matrix) texture(map, (matrix * vec3(mapPoint, 1.0)).xy)

vec3 facingNormal() {
#if defined(FLAT)
  return normalize(cross(normalize(dFdx(viewPoint)), normalize(dFdy(viewPoint))));
#elif defined(LINES)
  bool facing = (isOrthographic ? viewNormal.z : -dot(viewNormal, viewPoint)) >= 0.0;
  if (!(facing ? lineSides.x : lineSides.y)) discard;
  return normalize(facing ? viewNormal : -viewNormal);
#else
  return normalize(viewNormal * (float(gl_FrontFacing) - 0.5));
#endif
}

Surface paintedSurface() {
  Surface surface = materialSurface();
#if defined(COLORS) || defined(DIFFUSE_MAP)
#ifdef COLORS
  vec4 look = vec4(tint, 1.0);
#else
  vec4 look = vec4(baseColor, 1.0);
#endif
#ifdef DIFFUSE_MAP
  look *= TEXEL(diffuseMap, diffuseMapMatrix);
#endif
  if (painted) paint(surface, look.rgb);
  if (painted) surface.opacity *= look.a;
#endif
#ifdef MIX_MAP
  vec4 over = TEXEL(mixMap, mixMapMatrix);
  surface.ambient = mix(surface.ambient, over.rgb, mixShare * over.a);
  surface.diffuse = mix(surface.diffuse, over.rgb, mixShare * over.a);
#endif
#ifdef SPECULAR_MAP
  surface.specular *= TEXEL(specularMap, specularMapMatrix).rgb;
#endif
#ifdef EMISSIVE_MAP
  surface.emissive *= TEXEL(emissiveMap, emissiveMapMatrix).rgb;
#endif
#ifdef VALUES
  int code = value.y > 0.0 ? 255 : int(clamp(value.x, 0.0, 1.0) * 254.0 + 0.5);
  paint(surface, texelFetch(palette, ivec2(code, 0), 0).rgb);
#endif
#ifdef BACK_COLOR
  if (gl_FrontFacing == clockwise) paint(surface, backColor);
#endif
  return surface;
}

void main() {
  // Derivatives and mipmaps come before any discard, after which they are undefined.
  Surface surface = paintedSurface();
  vec3 normal = facingNormal();
#ifdef CUTOUT
  if (surface.opacity < alphaCutoff) discard;
#endif
#ifdef CLIPPED
  if (clipped(viewPoint)) discard;
#endif
#ifdef DIFFUSE_MAP
  if (!blended) surface.opacity = 1.0;
#endif
#if defined(MARKS_ONLY)
  if (!mark(surface, face)) discard;
#elif defined(MARKS)
  mark(surface, face);
#endif
#ifdef EDGE_COLOR
  gl_FragColor = linearToOutputTexel(vec4(edgeColor, 1.0));
#else
  gl_FragColor = shade(surface, viewPoint, normal);
#endif
}
`;
