import { Box3, BoxGeometry, Color, Mesh, ShaderMaterial, Vector3, type Camera } from 'three';
import { toColor } from '../shading/color.ts';
import type { PointLightState } from './light.ts';

const VERTEX_GLSL = /* glsl */ `
varying vec2 onFace;
varying float brightness;

void main() {
  onFace = 2.0 * uv - 1.0;
  brightness = mix(0.6, 1.0, smoothstep(0.0, 0.6, normalize(normalMatrix * normal).z));
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  // It shows beyond the near and far planes, so that those need not make room for it.
  gl_Position.z = clamp(gl_Position.z, -0.999999 * gl_Position.w, 0.999999 * gl_Position.w);
}
`;

const FRAGMENT_GLSL = /* glsl */ `
uniform vec3 color;
varying vec2 onFace;
varying float brightness;

void main() {
  // A dark rim keeps a white light visible on a pale background.
  float rim = step(0.88, max(abs(onFace.x), abs(onFace.y)));
  gl_FragColor = linearToOutputTexel(vec4(color * mix(brightness, 0.2, rim) + 0.02 * rim, 1.0));
}
`;

/** In CSS pixels. */
export const MARKER_SIDE = 16;

/** A cube in a light's colour, of the same size on screen wherever it is. */
export class MarkerCube extends Mesh<BoxGeometry, ShaderMaterial> {
  light?: PointLightState;

  constructor(canvas: HTMLElement) {
    const shaders = { vertexShader: VERTEX_GLSL, fragmentShader: FRAGMENT_GLSL };
    const uniforms = { color: { value: new Color() } };
    super(new BoxGeometry(), new ShaderMaterial({ ...shaders, uniforms }));
    this.geometry.boundingBox = new Box3();
    this.userData.ui = true;
    this.frustumCulled = false;
    this.onBeforeRender = (_renderer, _scene, camera) => {
      const place = this.placeFor(camera);
      const above = place.clone().project(camera);
      above.y += (2 * MARKER_SIDE) / (canvas.clientHeight || 1);
      const side = above.unproject(camera).distanceTo(place);
      this.matrixWorld.makeScale(side, side, side).setPosition(place);
    };
  }

  show(light: PointLightState | undefined): void {
    this.light = light;
    this.visible = !!light;
    const color = toColor(light?.diffuse ?? 'white', this.material.uniforms.color.value as Color);
    color.multiplyScalar(1 / Math.max(1, ...color));
  }

  /** In world coordinates. */
  placeFor(camera: Camera): Vector3 {
    const place = new Vector3(...this.light!.position);
    return this.light!.space === 'camera' ? place.applyMatrix4(camera.matrixWorld) : place;
  }

  release(): void {
    this.removeFromParent();
    this.geometry.dispose();
    this.material.dispose();
  }
}
