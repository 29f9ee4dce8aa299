import {
  AmbientLight,
  DirectionalLight,
  Group,
  PointLight,
  Vector3,
  type Camera,
  type Light,
} from 'three';
import { toColor } from '../shading/color.ts';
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
    this.#states.forEach((state, i) => {
      const follows = state.space === 'camera';
      if (state.type === 'point') {
        place.fromArray(state.position);
        if (follows) place.applyMatrix4(camera.matrixWorld);
      } else {
        place.fromArray(state.direction).negate();
        if (follows) place.transformDirection(camera.matrixWorld);
      }
      this.#lights[i].position.copy(place);
    });
    this.updateMatrixWorld();
  }
}
