import { randomLcg, randomNormal } from 'd3-random';
import { Vector3 } from 'three';
import type { AtomScene } from './atom-scenes.ts';

const CHAIN = 300;
const BOND = 1.5;
/** In Å³, which is about four times as much as in a melt. */
const ROOM_AN_ATOM = 80;
const UNIT = [6, 6, 8, 6, 6, 7];

/** Stiff chains of carbon, oxygen and nitrogen that start in a cube and wander out of it. */
export function polymer(count: number): AtomScene {
  const random = randomLcg(7);
  const bend = randomNormal.source(random)(0, 0.5);
  const side = Math.cbrt(count * ROOM_AN_ATOM);
  const positions = new Float32Array(3 * count);
  const [place, heading, turn] = [new Vector3(), new Vector3(), new Vector3()];
  for (let atom = 0; atom < count; atom++) {
    if (atom % CHAIN === 0) place.set(random(), random(), random()).multiplyScalar(side);
    heading.add(turn.set(bend(), bend(), bend())).normalize();
    place.addScaledVector(heading, BOND).toArray(positions, 3 * atom);
  }
  const elements = new Uint8Array(count).map((_, atom) => UNIT[atom % UNIT.length]);
  return { count, positions, elements };
}
