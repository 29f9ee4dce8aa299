export const SCREEN_VERTEX = /* glsl */ `
void main() {
  gl_Position = vec4(position, 1.0);
}`;

export const COPY_FRAGMENT = /* glsl */ `
uniform sampler2D picture;
void main() {
  gl_FragColor = texelFetch(picture, ivec2(gl_FragCoord.xy), 0);
}`;

export const DARKEN_FRAGMENT = /* glsl */ `
uniform sampler2D picture;
uniform sampler2D occlusion;
// From a pixel to the picture's coordinates; it may fill only a corner of its texture.
uniform vec2 toPicture;
uniform vec2 lastTexel;
void main() {
  gl_FragColor = textureLod(picture, min(gl_FragCoord.xy * toPicture, lastTexel), 0.0);
  vec2 dark = texelFetch(occlusion, ivec2(gl_FragCoord.xy), 0).rg;
  // A filtered read at the pixel's corner averages the four pixels that share out the taps.
  vec2 corner = (gl_FragCoord.xy + 0.5) / vec2(textureSize(occlusion, 0));
  dark.r = min(textureLod(occlusion, corner, 0.0).r, 4.0 * dark.r);
  gl_FragColor.rgb *= (1.0 - 0.75 * (1.0 - exp(-3.4 * dark.r))) * (1.0 - 0.8 * dark.g);
}`;

/**
 * One sample's share of ambient occlusion (red) and outline (green), from depth alone. The
 * estimator follows McGuire, Mara and Luebke, "Scalable Ambient Obscurance" (2012), with a range
 * that grows with each tap's reach, so that it serves a molecule and a mountain alike.
 */
export const OCCLUSION_FRAGMENT = /* glsl */ `
uniform highp sampler2D depth;
uniform mat4 unproject;
uniform vec2 size;
uniform int taps;
// x: this sample's weight. y: where its taps start, from 0 to 1. z: the outline's width in pixels.
uniform vec3 share;

float depthAt(vec2 pixel) {
  return texelFetch(depth, ivec2(clamp(pixel, vec2(0.5), size - 0.5)), 0).r;
}

vec3 pointAt(vec2 pixel, float z) {
  vec4 point = unproject * vec4(2.0 * vec3(pixel / size, z) - 1.0, 1.0);
  return point.xyz / point.w;
}

// One pixel along the surface, on the side where it goes on.
vec3 tangent(vec2 pixel, float z, vec3 point, vec2 axis) {
  float after = depthAt(pixel + axis), before = depthAt(pixel - axis);
  bool edge = any(greaterThan(pixel + axis, size)), start = any(lessThan(pixel - axis, vec2(0.0)));
  float side = start || (!edge && abs(after - z) < abs(before - z)) ? 1.0 : -1.0;
  return side * (pointAt(pixel + side * axis, side > 0.0 ? after : before) - point);
}

void main() {
  vec2 pixel = gl_FragCoord.xy;
  float z = depthAt(pixel);
  if (z == 1.0) discard;
  vec3 point = pointAt(pixel, z);
  float pixelSize = distance(pointAt(pixel + vec2(0.0, 1.0), z), point);
  vec3 normal = normalize(cross(
    tangent(pixel, z, point, vec2(1.0, 0.0)) / pixelSize,
    tangent(pixel, z, point, vec2(0.0, 1.0)) / pixelSize));

  // All taps lie on one golden-angle spiral, dealt out over the samples and a block of four pixels.
  float seat = dot(mod(floor(pixel), 2.0), vec2(1.0, 2.0));
  float occlusion = 0.0;
  for (int i = 0; i < taps; i++) {
    float along = (float(i) + share.y + share.x * (seat + 0.5) / 4.0) / float(taps);
    float reach = 2.0 + along * along * 0.11 * size.y;
    float angle = 2.3999632 * (float(i) + share.y) / share.x + 1.5707963 * seat;
    vec2 tap = clamp(floor(pixel + reach * vec2(cos(angle), sin(angle))) + 0.5, vec2(0.5), size - 0.5);
    vec3 toTap = (pointAt(tap, depthAt(tap)) - point) / pixelSize;
    float away = length(toTap) + 1e-3;
    float inRange = clamp(1.5 - away / (4.0 * reach + 0.02 * size.y), 0.0, 1.0);
    occlusion += inRange * max((dot(toTap, normal) - 0.5) / away - 0.12, 0.0);
  }

  float outline = 0.0;
#ifdef OUTLINES
  for (int i = 0; i < 4; i++) {
    vec2 tap = pixel + share.z * vec2(i == 0 ? 1 : i == 1 ? -1 : 0, i == 2 ? 1 : i == 3 ? -1 : 0);
    vec3 toTap = (pointAt(tap, depthAt(tap)) - point) / (pixelSize * share.z);
    if (toTap.z < -6.0 && abs(dot(toTap, normal)) > 2.0) outline = 1.0;
  }
#endif
  gl_FragColor = share.x * vec4(occlusion / float(max(taps, 1)), outline, 0.0, 0.0);
}`;
