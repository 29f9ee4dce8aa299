import { randomLcg } from 'd3-random';
import { writeStl } from 'facetry/formats';
import { box } from './box.ts';

const [WEEKS, DAYS] = [52, 7];
/** In millimetres. */
const [PITCH, TOWER, TALLEST, BASE, RIM] = [2.8, 2.4, 32, 6, 4];

const CUBE = box(1, 1, 1);

/** The corners of a block that stands on `x, y, z`, and whose foot is wider by `flare` all round. */
function block([x, y, z]: number[], [width, depth, height]: number[], flare = 0): number[] {
  return [...CUBE.indices].flatMap((vertex) => {
    const [u, v, w] = CUBE.positions.subarray(3 * vertex);
    const wider = w < 0 ? 2 * flare : 0;
    return [x + u * (width + wider), y + v * (depth + wider), z + (w + 0.5) * height];
  });
}

/** A year of commits as towers on a plinth, one a day: a binary STL for printing, z up. */
export function skylineFile(seed = 7): File {
  const random = randomLcg(seed);
  const blocks = [block([0, 0, 0], [WEEKS * PITCH + RIM, DAYS * PITCH + RIM, BASE], RIM)];
  for (let week = 0; week < WEEKS; week++) {
    const season = 0.55 + 0.3 * Math.sin(week / 3.1) + 0.15 * Math.sin(week / 1.3);
    for (let day = 0; day < DAYS; day++) {
      const effort = day === 0 || day === DAYS - 1 ? 0.3 : 1;
      const commits = Math.floor(20 * season * effort * random() ** 1.4);
      const foot = [(week - (WEEKS - 1) / 2) * PITCH, ((DAYS - 1) / 2 - day) * PITCH, BASE];
      if (commits > 0) blocks.push(block(foot, [TOWER, TOWER, (TALLEST * commits) / 20]));
    }
  }
  return new File([writeStl({ positions: Float32Array.from(blocks.flat()) })], 'skyline.stl');
}
