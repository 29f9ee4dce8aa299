import { randomLcg } from 'd3-random';

export interface Crystal {
  positions: Float32Array;
  elements: Uint8Array;
}

/** In Å: neighbours just touch. */
export const CRYSTAL_RADIUS = 1.36;

const STEP = CRYSTAL_RADIUS * Math.SQRT2;
const [COPPER, SILVER] = [29, 47];
const WAVES = 7;

/** Visits each row along x of the truncated octahedron that reaches `size` steps from its centre. */
function eachRow(size: number, visit: (y: number, z: number, reach: number) => void): void {
  const diagonal = 2 * Math.round(0.8 * size);
  for (let y = -size; y <= size; y++) {
    for (let z = -size; z <= size; z++) {
      const reach = Math.min(size, diagonal - Math.abs(y) - Math.abs(z));
      // Face-centred cubic: x + y + z is even.
      if (reach >= 0) visit(y, z, reach - ((reach + y + z) & 1));
    }
  }
}

function sizeFor(count: number): number {
  for (let size = Math.floor(Math.cbrt(count / 4)); ; size++) {
    let sites = 0;
    eachRow(size, (_y, _z, reach) => (sites += reach + 1));
    if (sites >= count) return size;
  }
}

/**
 * A faceted copper and silver crystal of exactly `count` atoms. The two metals have separated into
 * bands, where a sum of plane waves changes sign (Cahn 1965). For millions, see `growCrystal`.
 */
export function crystal(count: number, onProgress?: (share: number) => void): Crystal {
  const random = randomLcg(11);
  const size = sizeFor(count);
  const waves = Array.from({ length: WAVES }, (_, n) => {
    const [height, turn] = [(n + 0.5) / WAVES, 2.4 * n];
    const [across, k] = [Math.sqrt(1 - height ** 2), 3.2 / size ** 0.72];
    const [x, y, z] = [k * across * Math.cos(turn), k * height, k * across * Math.sin(turn)];
    return { x, y, z, phase: 2 * Math.PI * random() };
  });
  // sin(a + b) splits into a part for x and a part for the row, so no atom needs a sine of its own.
  const alongX = new Float32Array(2 * WAVES * (2 * size + 1)).map((_, i) =>
    Math.sin(waves[(i >> 1) % WAVES].x * Math.floor(i / 2 / WAVES) + ((i & 1) * Math.PI) / 2),
  );
  const row = new Float32Array(2 * WAVES);
  const positions = new Float32Array(3 * count);
  const elements = new Uint8Array(count);
  let filled = 0;
  eachRow(size, (y, z, reach) => {
    waves.forEach((wave, n) => {
      const angle = wave.y * y + wave.z * z + wave.phase;
      row[2 * n] = Math.cos(angle);
      row[2 * n + 1] = Math.sin(angle);
    });
    let atom = filled;
    for (let x = -reach; x <= reach && atom < count; x += 2, atom++) {
      let sum = 0;
      for (let i = 0, at = 2 * WAVES * (x + size); i < 2 * WAVES; i++)
        sum += row[i] * alongX[at + i];
      elements[atom] = sum + random() > 0.8 ? SILVER : COPPER;
      positions[3 * atom] = x * STEP;
      positions[3 * atom + 1] = y * STEP;
      positions[3 * atom + 2] = z * STEP;
    }
    if (atom >> 20 > filled >> 20) onProgress?.(atom / count);
    filled = atom;
  });
  return { positions, elements };
}
