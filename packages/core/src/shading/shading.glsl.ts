import { BLOCK_WORDS } from '../selection/index-set.ts';

export const MAX_LIGHTS = 16;
export const MAX_CLIP_PLANES = 8;

/** For either shader stage. Planes are in view space, like everything else here. */
export const CLIP_GLSL = /* glsl */ `
#ifdef CLIPPED
uniform vec4 clipPlanes[${MAX_CLIP_PLANES}];
uniform int clipPlaneCount;
#endif

bool clipped(vec3 point) {
#ifdef CLIPPED
  for (int i = 0; i < clipPlaneCount; i++) {
    if (dot(clipPlanes[i], vec4(point, 1.0)) < 0.0) return true;
  }
#endif
  return false;
}
`;

const SURFACE_GLSL = /* glsl */ `
struct Surface {
  vec3 ambient;
  vec3 diffuse;
  vec3 specular;
  vec3 emissive;
  float shininess;
  float metalness;
  float roughness;
  float opacity;
  // How much of the first light arrives: 0 in its shadow.
  float keyLight;
};

uniform vec3 materialAmbient;
uniform vec3 materialDiffuse;
uniform vec3 materialSpecular;
uniform vec3 materialEmissive;
// Shininess, metalness, roughness, opacity.
uniform vec4 materialScalars;

Surface materialSurface() {
  return Surface(materialAmbient, materialDiffuse, materialSpecular, materialEmissive,
    materialScalars.x, materialScalars.y, materialScalars.z, materialScalars.w, 1.0);
}

void paint(inout Surface surface, vec3 color) {
  surface.ambient = color;
  surface.diffuse = color;
}

vec3 fromSrgb(vec3 color) {
  return sRGBTransferEOTF(vec4(color, 1.0)).rgb;
}
`;

const MARKS_GLSL = /* glsl */ `
uniform highp usampler2D selectionBits;
uniform highp usampler2D labelNumbers;
uniform sampler2D labelColors;
uniform vec3 selectionColor;
// The rows that each texture has; elements past them are unmarked. A row of labels holds 2 to the z.
uniform ivec3 markRows;

// Paints an element that is selected or labelled, and tells whether it is.
bool mark(inout Surface surface, uint element) {
  bool marked = false;
  ivec2 labelAt = ivec2(element & ((1u << markRows.z) - 1u), element >> markRows.z);
  if (labelAt.y < markRows.y) {
    uint label = texelFetch(labelNumbers, labelAt, 0).r;
    marked = label != 0u;
    if (marked) paint(surface, texelFetch(labelColors, ivec2(label, 0), 0).rgb);
  }
  ivec2 wordAt = ivec2((element >> 5) & ${BLOCK_WORDS - 1}u, element >> 16);
  if (wordAt.y < markRows.x) {
    if (((texelFetch(selectionBits, wordAt, 0).r >> (element & 31u)) & 1u) != 0u) {
      paint(surface, selectionColor);
      marked = true;
    }
  }
  return marked;
}
`;

const LIGHT_GLSL = /* glsl */ `
uniform int lightCount;
// A point (w = 1), or the direction toward the light (w = 0).
uniform vec4 lightPlace[${MAX_LIGHTS}];
// The fourth numbers are the linear and the quadratic attenuation.
uniform vec4 lightDiffuse[${MAX_LIGHTS}];
uniform vec4 lightSpecular[${MAX_LIGHTS}];
uniform vec3 lightAmbient;
// x: Phong in place of Blinn-Phong. y: unlit. Uniforms, so that switching compiles nothing.
uniform vec2 shadingModel;

#ifdef PBR
// A studio around the camera: a bright ceiling, a dark floor and two soft boxes, blurred by roughness.
vec3 environment(vec3 direction, float roughness) {
  float blur = 0.04 + roughness * roughness;
  float sky = mix(0.22, 1.25, smoothstep(-0.15 - blur, 0.2 + 2.0 * blur, direction.y));
  float left = smoothstep(0.86 - 1.6 * blur, 0.9 + blur, dot(direction, vec3(-0.66, 0.35, 0.66)));
  float right = smoothstep(0.93 - 1.6 * blur, 0.95 + blur, dot(direction, vec3(0.94, 0.1, 0.33)));
  return sky * vec3(0.96, 0.98, 1.03) + 3.0 * left + 1.8 * right;
}

vec3 headOnReflectance(Surface s) {
  return mix(vec3(0.04), s.diffuse, s.metalness);
}

vec3 ambientTerm(Surface s, vec3 n, vec3 v) {
  vec3 f0 = headOnReflectance(s);
  float grazing = pow(1.0 - clamp(dot(n, v), 0.0, 1.0), 5.0);
  vec3 fresnel = mix(f0, max(vec3(1.0 - s.roughness), f0), grazing);
  return lightAmbient * (s.ambient * (1.0 - s.metalness) * environment(n, 1.0)
    + 2.0 * fresnel * environment(reflect(-v, n), s.roughness));
}

// GGX with height-correlated masking (Heitz 2014), times pi to match the other models' brightness.
vec3 directTerm(Surface s, vec3 n, vec3 v, vec3 l, vec3 diffuse, vec3 specular) {
  vec3 h = (l + v) * inversesqrt(max(dot(l + v, l + v), 1e-12));
  float nl = max(dot(n, l), 0.0), nv = max(dot(n, v), 1e-4), nh = max(dot(n, h), 0.0);
  float a2 = pow(max(s.roughness, 0.05), 4.0);
  float spread = nh * nh * (a2 - 1.0) + 1.0;
  float masking = 0.5 / (nl * sqrt(nv * nv * (1.0 - a2) + a2) + nv * sqrt(nl * nl * (1.0 - a2) + a2));
  vec3 fresnel = mix(headOnReflectance(s), vec3(1.0), pow(clamp(1.0 - dot(v, h), 0.0, 1.0), 5.0));
  return nl * (diffuse * s.diffuse * (1.0 - s.metalness)
    + specular * fresnel * masking * a2 / (spread * spread));
}
#else
vec3 ambientTerm(Surface s, vec3 n, vec3 v) {
  return lightAmbient * s.ambient;
}

vec3 directTerm(Surface s, vec3 n, vec3 v, vec3 l, vec3 diffuse, vec3 specular) {
  float nl = dot(n, l), nv = dot(n, v), lv = dot(l, v);
  float blinn = (nl + nv) * inversesqrt(max(2.0 + 2.0 * lv, 1e-12));
  float phong = 2.0 * nl * nv - lv;
  // pow(0, 0) is undefined in GLSL.
  float highlight = pow(clamp(mix(blinn, phong, shadingModel.x), 1e-20, 1.0), s.shininess);
  return float(nl > 0.0) * (diffuse * s.diffuse * nl + specular * s.specular * highlight);
}
#endif

// The colour to write for a point with a unit normal, in the output's colour space.
vec4 shade(Surface surface, vec3 point, vec3 normal) {
  vec3 toEye = mix(-normalize(point), vec3(0.0, 0.0, 1.0), float(isOrthographic));
  vec3 color = surface.emissive + ambientTerm(surface, normal, toEye);
  float arriving = surface.keyLight;
  // There is always a light, if only a black one: CPU renderers run a for loop's body once too often.
  int i = 0;
  do {
    vec4 place = lightPlace[i], diffuse = lightDiffuse[i], specular = lightSpecular[i];
    vec3 toLight = place.xyz - point * place.w;
    float away = length(toLight);
    arriving /= 1.0 + away * (diffuse.w + away * specular.w);
    color += arriving * directTerm(surface, normal, toEye, toLight / away, diffuse.rgb, specular.rgb);
    arriving = 1.0;
  } while (++i < lightCount);
  return linearToOutputTexel(vec4(mix(color, surface.diffuse, shadingModel.y), surface.opacity));
}
`;

/**
 * The one lighting chunk, for the fragment shader of a material from `Shading.createMaterial`.
 * A shader starts from `materialSurface()`, may `paint` and `mark` it, and ends with `shade`.
 */
export const SHADING_GLSL = /* glsl */ `
${CLIP_GLSL}
${SURFACE_GLSL}
${MARKS_GLSL}
${LIGHT_GLSL}
`;
