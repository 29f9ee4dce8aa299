import { MAX_LIGHTS } from '../shading/shading.glsl.ts';
import { sameValue } from '../store/same-value.ts';
import type { ViewerStore } from '../store/viewer-state.ts';
import type { LightState } from './light.ts';

export interface LightActions {
  /** Replaces all lighting. */
  setLights(lights: readonly LightState[]): void;
  /** Changes some fields of the light at this place in `lights`, or with this id. */
  setLight(which: number | string, patch: Partial<LightState>): void;
}

function checkLight(light: LightState): void {
  if (!['point', 'directional'].includes(light.type)) {
    throw new RangeError(`A light's type must be "point" or "directional", not ${light.type}.`);
  }
  const [key, vector] =
    light.type === 'point' ? ['position', light.position] : ['direction', light.direction];
  if (vector?.length !== 3 || !vector.every(Number.isFinite)) {
    throw new RangeError(`A ${light.type} light needs a ${key} of three finite numbers.`);
  }
}

/** Returns the lights, or throws if they could not be drawn. */
export function checkLights(lights: readonly LightState[]): readonly LightState[] {
  if (lights.length > MAX_LIGHTS) {
    throw new RangeError(`A viewer takes at most ${MAX_LIGHTS} lights, not ${lights.length}.`);
  }
  lights.forEach(checkLight);
  return lights;
}

export function lightActions(store: ViewerStore): LightActions {
  const setLights: LightActions['setLights'] = (lights) =>
    store.setState({ lights: checkLights(lights) });
  return {
    setLights,
    setLight(which, patch) {
      const { lights } = store.getState();
      const old = lights.find((light, place) => which === place || which === light.id);
      if (!old) throw new RangeError(`There is no light ${JSON.stringify(which)}.`);
      const fields = Object.entries({ ...old, ...patch }).filter(([, it]) => it !== undefined);
      const next = Object.fromEntries(fields) as unknown as LightState;
      if (!sameValue(old, next)) setLights(lights.with(lights.indexOf(old), next));
    },
  };
}
