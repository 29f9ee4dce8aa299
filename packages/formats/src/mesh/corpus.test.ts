import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { readMesh } from '../read-mesh.ts';
import { measure } from './fixtures/measure.ts';

const CORPUS = fileURLToPath(new URL('../../../../../shared/corpus', import.meta.url));
const present = existsSync(join(CORPUS, 'expected.json'));
const entries = present ? JSON.parse(readFileSync(join(CORPUS, 'expected.json'), 'utf8')) : [];

describe.skipIf(!present)('real mesh files', () => {
  for (const entry of entries.filter(({ kind }) => kind === 'mesh')) {
    test(`${entry.path} reads as established tools read it, with or without its name`, async () => {
      const path = join(CORPUS, entry.path);
      const bytes = readFileSync(path);
      const resolve = async (name) => readFileSync(join(dirname(path), name));
      const mesh = await readMesh(bytes, { name: basename(path), resolve });
      const { min, max, area } = measure(mesh);

      expect(mesh.format).toBe(entry.format);
      expect(mesh.indices.length / 3).toBe(entry.triangles);
      if (entry.points) expect(mesh.positions.length / 3).toBe(entry.points);
      const bounds = [...entry.min, ...entry.max];
      const slack = 1e-4 * Math.max(...bounds.map(Math.abs));
      [...min, ...max].forEach((value, i) =>
        expect(Math.abs(value - bounds[i])).toBeLessThan(slack),
      );
      const tolerance = entry.areaTolerance ?? 1e-4;
      expect(Math.abs(area - entry.area)).toBeLessThanOrEqual(tolerance * entry.area);

      const unnamed = await readMesh(bytes, { resolve });
      expect(unnamed.format).toBe(entry.format);
      expect(measure(unnamed)).toEqual({ min, max, area });
    });
  }
});
