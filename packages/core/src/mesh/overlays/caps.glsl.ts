import { SHADING_GLSL } from '../../shading/shading.glsl.ts';

export const CAP_VERTEX = /* glsl */ `
in vec3 color;
out vec3 viewPoint;
out vec3 viewNormal;
out vec3 tint;

void main() {
  viewPoint = (modelViewMatrix * vec4(position, 1.0)).xyz;
  viewNormal = normalMatrix * normal;
  tint = color;
  gl_Position = projectionMatrix * vec4(viewPoint, 1.0);
}
`;

export const CAP_FRAGMENT = /* glsl */ `
${SHADING_GLSL}
uniform vec3 capColor;
uniform bool tinted;
uniform int ownPlane;
in vec3 viewPoint;
in vec3 viewNormal;
in vec3 tint;

void main() {
#ifdef CLIPPED
  for (int i = 0; i < clipPlaneCount; i++) {
    if (i != ownPlane && dot(clipPlanes[i], vec4(viewPoint, 1.0)) < 0.0) discard;
  }
#endif
  Surface surface = materialSurface();
  paint(surface, tinted ? tint : capColor);
  gl_FragColor = shade(surface, viewPoint, normalize(viewNormal));
}
`;
