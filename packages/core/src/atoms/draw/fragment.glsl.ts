import { SHADING_GLSL } from '../../shading/shading.glsl.ts';
import { PRIMITIVES_GLSL, RECORDS_GLSL } from './primitives.glsl.ts';
import { TILES_GLSL } from './tiles.glsl.ts';
import { WALK_GLSL } from './walk.glsl.ts';

/** The values of `colorSource`. */
export const [BY_MATERIAL, BY_PLAIN_COLOR, BY_CODE] = [0, 1, 2];

const SURFACE_GLSL = /* glsl */ `
${SHADING_GLSL}
uniform mat3 normalToView;
uniform isampler2D atomColors;
uniform sampler2D palette;
uniform vec3 plainColor;
// A uniform, so that recolouring compiles nothing.
uniform int colorSource;

#ifdef SHADOWS
uniform highp sampler2DShadow shadowMap;
uniform mat4 layerToShadow;
// How far off the surface to look, in the layer's units, and this sample's offset in the map.
uniform vec3 shadowProbe;
#endif

vec4 atomColor(int row, vec3 point, vec3 normal, vec3 viewPoint) {
  Surface surface = materialSurface();
#ifdef RGB
  paint(surface, fromSrgb(vec3((ivec3(word(atomColors, row)) >> ivec3(0, 8, 16)) & 255) / 255.0));
#else
  vec3 color = plainColor;
  if (colorSource == ${BY_CODE}) {
    int code = (word(atomColors, row >> 2) >> (8 * (row & 3))) & 255;
    color = texelFetch(palette, ivec2(code, 0), 0).rgb;
  }
  if (colorSource != ${BY_MATERIAL}) paint(surface, color);
#endif
#ifdef SHADOWS
  vec4 inLight = layerToShadow * vec4(point + shadowProbe.x * normalize(normal), 1.0);
  vec3 inMap = 0.5 * inLight.xyz / inLight.w + vec3(0.5 + shadowProbe.yz, 0.5);
  surface.keyLight = textureLod(shadowMap, inMap, 0.0);
#endif
  mark(surface, uint(row));
  return shade(surface, viewPoint, normalize(normalToView * normal));
}
`;

/** Every path: they differ only in how a pixel comes by its record. */
export const FRAGMENT_GLSL = /* glsl */ `
${RECORDS_GLSL}
${PRIMITIVES_GLSL}

#ifdef IMPOSTORS
flat in int impostor;
#elif defined(TILES)
${TILES_GLSL}
#else
${WALK_GLSL}
#endif

#ifndef DEPTH_ONLY
${SURFACE_GLSL}
#endif

// The viewport's middle, and two over its size.
uniform vec4 viewport;
// Times (x, y, 1) in normalized device coordinates, these give a pixel's ray.
uniform mat3 rayStart;
uniform mat3 rayDirection;
uniform mat4 layerToView;
// Times a point in view space: its depth from 0 to 1 times w, and w.
uniform vec4 depthRow;
uniform vec4 wRow;
#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
uniform float logDepthBufFC;
#endif

// The width in pixels over which rays scatter, and this sample's place in that square.
uniform vec3 scatter;

// Each pixel shifts the samples' places by its own amount, so what aliasing remains has no pattern.
// The depth scatters too, or ambient occlusion would bring the pattern back.
vec2 scatterOfPixel() {
  uvec2 seed = uvec2(gl_FragCoord.xy) * uvec2(0x9e3779b1u, 0x85ebca6bu);
  uint hash = seed.x ^ seed.y;
  hash = (hash ^ (hash >> 15)) * 0x2c1b3c6du;
  vec2 own = vec2(int(hash >> 22), int((hash >> 12) & 1023u)) / 1024.0;
  return scatter.x * (fract(own + scatter.yz) - 0.5);
}

void main() {
  // Interpolated values would differ between the paths, by the rounding of their corners.
  vec3 pixel = vec3((gl_FragCoord.xy + scatterOfPixel() - viewport.xy) * viewport.zw, 1.0);
  vec3 from = rayStart * pixel - copyShift, along = normalize(rayDirection * pixel);
#ifdef IMPOSTORS
  int record = impostor;
#else
  int record = walk(from, along, pixel.xy);
  if (record < 0) discard;
#endif
  int row;
  vec4 hit = meet(record, from, along, row);
  if (hit.w > 0.5 * MISS) discard;
  vec3 point = from + copyShift + hit.w * along;
  vec4 viewPoint = layerToView * vec4(point, 1.0);
  float w = dot(wRow, viewPoint), depth = dot(depthRow, viewPoint) / w;
  if (abs(depth - 0.5) > 0.5) discard;
#if defined(USE_LOGARITHMIC_DEPTH_BUFFER) && !defined(DEPTH_ONLY)
  if (!isOrthographic) depth = log2(1.0 + w) * logDepthBufFC * 0.5;
#endif
  gl_FragDepth = depth;
#ifdef DEPTH_ONLY
  gl_FragColor = vec4(1.0);
#else
  gl_FragColor = atomColor(row, point, hit.xyz, viewPoint.xyz);
#endif
}
`;
