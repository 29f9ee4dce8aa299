import { checkChoice } from '../store/check-choice.ts';

/** How input moves the camera. */
export interface Navigation {
  /** Default `'orbit'`. */
  controls: 'orbit' | 'fly' | false;
  /** Scales how far a drag turns the view. Default 1. */
  sensitivity: number;
  /** Scales flying, which at 1 crosses the models in three seconds. Default 1. */
  flySpeed: number;
  /** Circles the target about the camera's `up`. Default false. */
  turntable: boolean;
  /** In degrees a second; negative turns the other way. Default 20. */
  turntableSpeed: number;
}

export const DEFAULT_NAVIGATION: Navigation = {
  controls: 'orbit',
  sensitivity: 1,
  flySpeed: 1,
  turntable: false,
  turntableSpeed: 20,
};

export function checkNavigation(navigation: Navigation): Navigation {
  checkChoice('controls', navigation.controls, ['orbit', 'fly', false]);
  for (const key of ['sensitivity', 'flySpeed', 'turntableSpeed'] as const) {
    if (!Number.isFinite(navigation[key])) throw new RangeError(`${key} must be a finite number.`);
  }
  return navigation;
}
