import { randomLcg } from 'd3-random';
import { describe, expect, test } from 'vitest';
import { gas, pointAt } from '../fixtures/scenes.ts';
import { toStructure } from '../structure/structure.ts';
import { compile } from './compile.ts';
import { rowsWhere } from './terms.ts';

const COUNT = 5000;
const random = randomLcg(3);
const pick = (choices: number[]) =>
  new Uint8Array(COUNT).map(() => choices[(random() * choices.length) | 0]);
const positions = gas(COUNT, 40);
const elements = pick([1, 8, 26]);
const type = Int32Array.from(pick([1, 2, 3]));
const energy = new Float32Array(COUNT).map((_, i) =>
  i % 97 ? (i % 5 ? -4 * random() : -3.2) : NaN,
);
const chain = { codes: pick([0, 1, 2]), labels: ['A', 'B', ''] };
const segment = { codes: pick([0, 1]), labels: ['B', 'C'] };
const columns = { type, c_pe: energy, 'c_s[2]': energy, 'odd name': type, chain, segment };
const selected = Uint32Array.of(5, 2048, 4999);

function rows(text: string, more = {}) {
  const structure = toStructure({ positions, elements, columns, origin: [100, 0, 0], ...more });
  return [...rowsWhere(compile(text, { structure, selected: () => selected }), COUNT)];
}

const where = (holds: (row: number) => unknown) => [...elements.keys()].filter(holds);
const apart = (a: number, b: number, period = Infinity) =>
  Math.hypot(
    ...pointAt(positions, a).map((at, axis) => {
      const along = Math.abs(at - positions[3 * b + axis]);
      return axis < 2 ? Math.min(along, period - along) : along;
    }),
  );

describe('an expression keeps the rows that plain code keeps', () => {
  const cases: [string, (i: number) => unknown][] = [
    ['type == 2 && c_pe > -3.1', (i) => type[i] === 2 && energy[i] > -3.1],
    ['c_pe == -3.2', (i) => i % 97 && i % 5 === 0],
    ['element == "O" || "fe" === element', (i) => elements[i] > 1],
    ['element != 8 && element < 20', (i) => elements[i] === 1],
    ["!(chain == 'A') && !missing(chain)", (i) => chain.codes[i] === 1],
    ['chain == segment', (i) => chain.codes[i] === 1 && segment.codes[i] === 0],
    ['missing(c_s[2])', (i) => i % 97 === 0],
    ['column("odd name") - 1 - 1 > 0', (i) => type[i] === 3],
    [
      'index % 7 == 3 || type == 1 && index > 4000',
      (i) => i % 7 === 3 || (type[i] === 1 && i > 4000),
    ],
    [
      'sqrt((x - 120) ** 2 + y * y) < max(15, abs(-z) / 2)',
      (i) => {
        const [x, y, z] = pointAt(positions, i);
        return Math.hypot(x - 20, y) < Math.max(15, z / 2);
      },
    ],
    ['selected', (i) => selected.includes(i)],
    [
      'within(6) && !selected',
      (i) => !selected.includes(i) && selected.some((j) => apart(i, j) <= 6),
    ],
    ['within(9, z < 4)', (i) => low.some((j) => apart(i, j) <= 9)],
  ];
  const low = where((i) => positions[3 * i + 2] < 4);
  test.each(cases)('%s', (text, holds) => {
    const expected = where(holds);
    expect(expected.length).toBeGreaterThan(0);
    expect(rows(text)).toEqual(expected);
  });

  test('within reaches across the periodic faces of a cell', () => {
    const vectors = [
      [40, 0, 0],
      [0, 40, 0],
      [0, 0, 40],
    ];
    const cell = { vectors, origin: [100, 0, 0], periodic: [true, true, false] };
    expect(rows('within(15)', { cell })).toEqual(
      where((i) => selected.some((j) => apart(i, j, 40) <= 15)),
    );
  });

  test('a list of a thousand alternatives needs no deep stack', () => {
    const text = Array.from({ length: 1000 }, (_, i) => `index == ${3 * i}`).join(' || ');
    expect(rows(text)).toEqual(where((i) => i % 3 === 0 && i < 3000));
  });
});

test.each([
  ['type == 2 && c_px > 1', 'c_px', /No column is named c_px.*c_pe/],
  ['element == O', 'O', /Text goes in quotes/],
  ['element == "Qq" || x > 1', '"Qq"', /No element/],
  ['type = 2', '=', /Write ==/],
  ['type == 2 chain', 'chain', /operator/],
  ['type == 2 3.5', '3.5', /operator/],
  ['1 < x < 2', '1 < x < 2', /Join comparisons/],
  ['chain > 1', 'chain', /text/],
  ['x^2 > 4', '^', /\*\*/],
  ['x > 1 && cos(x)', 'cos(x)', /No function/],
  ['within(x)', 'within(x)', /distance/],
  ['min(x) > 0', 'min(x)', /two arguments/],
  ['x > (1', '1', /Unclosed/],
  ['constructor', 'constructor', /No column/],
  ['x.constructor("alert(1)")', 'x.constructor("alert(1)")', /No function/],
  [`${'('.repeat(5000)}x`, '(', /Nested more than/],
])('a fault is refused with its place (%#)', (text, place, message) => {
  let problem;
  try {
    rows(text);
  } catch (error) {
    problem = error as { message: string; start: number; end: number };
  }
  expect(problem?.message).toMatch(message);
  expect(text.slice(problem!.start, problem!.end)).toBe(place);
});
