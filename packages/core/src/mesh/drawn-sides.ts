import { BackSide, FrontSide } from 'three';
import type { EngineHost } from '../model/engine.ts';

/** Whether faces are drawn when their corners run counter-clockwise on screen, and when clockwise. */
export interface Sides {
  counterClockwise: boolean;
  clockwise: boolean;
}

/** A caller's material has its own word on this. */
export function drawnSides({
  settings,
  ownMaterial,
}: Pick<EngineHost, 'settings' | 'ownMaterial'>): Sides {
  if (ownMaterial) {
    const { side } = ownMaterial;
    return { counterClockwise: side !== BackSide, clockwise: side !== FrontSide };
  }
  const { cull = 'none', winding } = settings;
  const [front, back] = [cull === 'none' || cull === 'back', cull === 'none' || cull === 'front'];
  return winding === 'cw'
    ? { counterClockwise: back, clockwise: front }
    : { counterClockwise: front, clockwise: back };
}
