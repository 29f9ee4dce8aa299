import {
  AmbientLight,
  Box3,
  DirectionalLight,
  Group,
  PointLight,
  Vector3,
  type Camera,
  type Light,
  type Mesh,
} from 'three';
import { toColor } from '../shading/color.ts';
import { traverseContent } from '../viewer/scene-content.ts';
import { fitFalloff } from './falloff.ts';
import type { LightState } from './light.ts';

/** The store light that each of the rig's three lights stands for. */
export const lightStates = new WeakMap<Light, LightState>();

const place = new Vector3();

/** The store's lights as three lights, so that plain children are lit like our models. */
export class LightRig extends Group {
  // three's materials divide by pi, and ours do not.
  readonly #ambient = new AmbientLight(0, Math.PI);
  #lights: (PointLight | DirectionalLight)[] = [];
  #states: readonly LightState[] = [];

  constructor() {
    super();
    this.add(this.#ambient);
  }

  setLights(states: readonly LightState[]): void {
    if (states === this.#states) return;
    this.#states = states;
    this.remove(...this.#lights);
    this.#ambient.color.set(0);
    this.#lights = states.map((state) => {
      const light = state.type === 'point' ? new PointLight(0, 1, 0, 0) : new DirectionalLight();
      light.intensity = Math.PI;
      toColor(state.diffuse ?? 'white', light.color);
      this.#ambient.color.add(toColor(state.ambient ?? 'black'));
      lightStates.set(light, state);
      this.add(light);
      return light;
    });
  }

  /** Places the lights, some of which move with the camera. */
  follow(camera: Camera): void {
    let lit: Box3 | undefined;
    this.#states.forEach((state, i) => {
      const follows = state.space === 'camera';
      if (state.type === 'point') {
        place.fromArray(state.position);
        if (follows) place.applyMatrix4(camera.matrixWorld);
      } else {
        place.fromArray(state.direction).negate();
        if (follows) place.transformDirection(camera.matrixWorld);
      }
      const light = this.#lights[i];
      light.position.copy(place);
      if (state.type !== 'point' || !state.attenuation) return;
      const { scale, decay } = fitFalloff(state.attenuation, place, (lit ??= this.#plainBounds()));
      Object.assign(light, { intensity: Math.PI * scale, decay });
    });
    this.updateMatrixWorld();
  }

  /** Of the plain meshes beside the rig that take light. */
  #plainBounds(): Box3 {
    const bounds = new Box3();
    traverseContent(this.parent ?? this, (object) => {
      const [material] = 'isMesh' in object ? [(object as Mesh).material].flat() : [];
      if (material && 'emissive' in material) bounds.expandByObject(object);
    });
    return bounds;
  }
}
