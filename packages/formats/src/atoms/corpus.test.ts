import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readAtoms } from '../read-atoms.ts';
import { ELEMENT_SYMBOLS } from './elements.ts';

const CORPUS = new URL('../../../../../shared/corpus/', import.meta.url);
const present = existsSync(CORPUS);
const bytesOf = (path: string) => readFileSync(new URL(path, CORPUS));
const entries: Record<string, never>[] = present
  ? JSON.parse(bytesOf('expected.json').toString())
  : [];

function expectBounds(
  frame: { positions: Float32Array; origin: number[] },
  min: number[],
  max: number[],
) {
  const tolerance = 1e-4 * Math.max(...[...min, ...max].map(Math.abs));
  for (const axis of [0, 1, 2]) {
    const values = frame.positions.filter((_, at) => at % 3 === axis).sort();
    expect(Math.abs(frame.origin[axis] + values[0] - min[axis])).toBeLessThanOrEqual(tolerance);
    expect(Math.abs(frame.origin[axis] + values.at(-1)! - max[axis])).toBeLessThanOrEqual(
      tolerance,
    );
  }
}

describe.skipIf(!present)('real files', () => {
  const atoms = entries.filter(({ kind }) => kind === 'atoms');

  test('the corpus has atom files', () => expect(atoms.length).toBeGreaterThan(0));

  test.each(atoms)(
    '$path reads as established tools read it, with or without its name',
    async (entry) => {
      const topology = entry.topology && bytesOf(entry.topology);
      for (const name of [entry.path, undefined]) {
        const file = await readAtoms(bytesOf(entry.path), { name, topology });
        const frame = await file.frame(0);
        if (name) expect(file.format).toBe(entry.format);
        expect(frame.count).toBe(entry.atoms);
        expect(await file.frameCount()).toBe(entry.frames);
        if (entry.min) expectBounds(frame, entry.min, entry.max);
        if (entry.lastFrameMin) {
          expectBounds(await file.frame(entry.frames - 1), entry.lastFrameMin, entry.lastFrameMax);
        }
        if (entry.elements) {
          const counts: Record<string, number> = {};
          for (const element of frame.elements) {
            counts[ELEMENT_SYMBOLS[element]] = (counts[ELEMENT_SYMBOLS[element]] ?? 0) + 1;
          }
          expect(counts).toEqual(entry.elements);
        }
        const ratios = frame.cell?.vectors.map(
          (vector, axis) => Math.hypot(...vector) / entry.cellLengths?.[axis],
        );
        expect(ratios).toEqual(entry.cellLengths && Array(3).fill(expect.closeTo(1, 4)));
        file.close();
      }
    },
  );
});
