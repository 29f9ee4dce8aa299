import {
  Color,
  Vector3,
  type Camera,
  type DirectionalLight,
  type HemisphereLight,
  type Light,
  type Object3D,
  type PointLight,
} from 'three';
import { toColor } from '../shading/color.ts';
import { MAX_LIGHTS } from '../shading/shading.glsl.ts';
import { LightRig, lightStates } from './light-rig.ts';
import { DEFAULT_LIGHTS } from './light.ts';

const place = new Vector3();
const aim = new Vector3();
const diffuse = new Color();
const specular = new Color();

function findLights(root: Object3D): Light[] {
  const lights: Light[] = [];
  root.traverseVisible((object) => 'isLight' in object && lights.push(object as Light));
  return lights;
}

/** The light uniforms of `SHADING_GLSL`, filled from a scene's three lights: ours, or a host's. */
export class LightUniforms {
  readonly uniforms = {
    lightCount: { value: 0 },
    lightPlace: { value: new Float32Array(4 * MAX_LIGHTS) },
    lightDiffuse: { value: new Float32Array(4 * MAX_LIGHTS) },
    lightSpecular: { value: new Float32Array(4 * MAX_LIGHTS) },
    lightAmbient: { value: new Color() },
  };

  #fallback?: LightRig;

  gather(scene: Object3D, camera: Camera): void {
    let lights = findLights(scene);
    if (lights.length === 0) {
      // A host canvas with no light at all would show a black shape.
      this.#fallback ??= new LightRig();
      this.#fallback.setLights(DEFAULT_LIGHTS);
      this.#fallback.follow(camera);
      lights = findLights(this.#fallback);
    }
    const { lightCount, lightAmbient } = this.uniforms;
    lightCount.value = 0;
    lightAmbient.value.set(0);
    // The shader reads the first light even when there is none.
    this.uniforms.lightPlace.value.set([0, 0, 1, 0]);
    this.uniforms.lightDiffuse.value.fill(0, 0, 4);
    this.uniforms.lightSpecular.value.fill(0, 0, 4);
    for (const light of lights) {
      diffuse.copy(light.color);
      if ('isHemisphereLight' in light) diffuse.lerp((light as HemisphereLight).groundColor, 0.5);
      // The intensity of one of ours only makes up for three's different falloff.
      if (!lightStates.has(light)) diffuse.multiplyScalar(light.intensity / Math.PI);
      if ('isAmbientLight' in light || 'isHemisphereLight' in light)
        lightAmbient.value.add(diffuse);
      else if (lightCount.value < MAX_LIGHTS && ('decay' in light || 'target' in light)) {
        this.#write(4 * lightCount.value++, light, camera);
      }
    }
  }

  #write(offset: number, light: Light, camera: Camera): void {
    const state = lightStates.get(light);
    const directional = 'isDirectionalLight' in light;
    let { linear = 0, quadratic = 0 } = (state?.type === 'point' && state.attenuation) || {};
    place.setFromMatrixPosition(light.matrixWorld);
    if (directional) {
      aim.setFromMatrixPosition((light as DirectionalLight).target.matrixWorld);
      place.sub(aim).transformDirection(camera.matrixWorldInverse);
    } else {
      place.applyMatrix4(camera.matrixWorldInverse);
      const { decay } = light as PointLight;
      if (decay > 0 && !state) {
        // three's 1 / d and 1 / d² are ours with terms so large that the leading 1 vanishes.
        const large = 1e4;
        diffuse.multiplyScalar(large);
        [linear, quadratic] = decay < 1.5 ? [large, 0] : [0, large];
      }
    }
    if (state) toColor(state.specular ?? 'white', specular);
    else specular.copy(diffuse);
    this.uniforms.lightPlace.value.set([...place, directional ? 0 : 1], offset);
    this.uniforms.lightDiffuse.value.set([...diffuse, linear], offset);
    this.uniforms.lightSpecular.value.set([...specular, quadratic], offset);
  }
}
