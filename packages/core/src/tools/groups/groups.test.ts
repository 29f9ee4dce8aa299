import { BoxGeometry, CylinderGeometry, PlaneGeometry } from 'three';
import { expect, test } from 'vitest';
import { cube, facesWhere, range, solidOf } from '../../../../../testing/solids.ts';
import { IndexSet } from '../../selection/index-set.ts';
import { ToolSession } from '../tool-session.ts';

const blocks = (rows) => IndexSet.from(rows).blocks;
const rows = (found) => [...IndexSet.fromBlocks(found)];

function holding(parts) {
  const session = new ToolSession();
  session.hold({ hidden: [], ...parts });
  return session;
}

test('a fill stops at the edges of a cube, and passes them once the angle allows', () => {
  const session = holding({ geometry: cube(3) });
  expect(rows(session.flood(blocks([20]), 89, []))).toEqual(range(18, 36));
  expect(rows(session.flood(blocks([20]), 90, []))).toEqual(range(0, 108));
});

test('a fill goes round a cylinder but not onto its ends', () => {
  const session = holding({ geometry: solidOf(new CylinderGeometry(1, 1, 2, 36)) });
  expect(rows(session.flood(blocks([0]), 11, []))).toEqual(range(0, 72));
  expect(rows(session.flood(blocks([0]), 9, []))).toEqual([0, 1]);
});

test('a fill crosses a face that is wound the wrong way, but no barred one', () => {
  const geometry = solidOf(new PlaneGeometry(4, 1, 4, 1));
  geometry.indices.subarray(9, 12).reverse();
  const session = holding({ geometry });
  expect(rows(session.flood(blocks([0]), 1, []))).toEqual(range(0, 8));
  expect(rows(session.flood(blocks([0]), 1, blocks([4, 5])))).toEqual(range(0, 4));
});

test('a face without area lets a fill through on a plane, but not round a corner', () => {
  // Face 1 is the flat triangle 0, 3, 1, which closes a T-junction between face 0 and faces 2 and 3.
  const indices = Uint32Array.of(0, 1, 2, 0, 3, 1, 0, 4, 3, 3, 4, 1);
  const fill = (tip) => {
    const positions = Float32Array.of(0, 0, 0, 2, 0, 0, 1, 1, 0, 1, 0, 0, ...tip);
    return rows(holding({ geometry: { positions, indices } }).flood(blocks([0]), 20, []));
  };
  expect(fill([1, -1, 0])).toEqual([0, 1, 2, 3]);
  expect(fill([1, 0, -1])).toEqual([0, 1]);
});

test('a connected part is one body, also where three faces share an edge', () => {
  const fin = new PlaneGeometry(1, 1).translate(1, 0, 0.5);
  const far = new BoxGeometry().translate(5, 0, 0);
  const session = holding({ geometry: solidOf(new BoxGeometry(), fin, far) });
  expect(rows(session.connected(blocks([3])))).toEqual(range(0, 14));
  expect(rows(session.connected(blocks([20])))).toEqual(range(14, 26));
});

test('the neighbours of a face are those that share a position with it', () => {
  const geometry = cube(4);
  const cornersOf = (face) =>
    range(0, 3).map((k) => {
      const at = 3 * geometry.indices[3 * face + k];
      return geometry.positions.subarray(at, at + 3).join();
    });
  const session = holding({ geometry });
  for (const seed of [0, 13, 100]) {
    const touching = range(0, 192).filter((it) =>
      cornersOf(it).some((c) => cornersOf(seed).includes(c)),
    );
    expect(rows(session.neighbours(blocks([seed])))).toEqual(touching);
  }
});

test('residues with one number are told apart where the numbers wrap or the chain changes', () => {
  const groups = {
    number: Int32Array.of(1, 1, 2, 2, 1, 1, 1),
    chain: Uint8Array.of(0, 0, 0, 0, 0, 1, 1),
  };
  expect(rows(holding({ groups }).group(blocks([1, 6]), 'runs'))).toEqual([0, 1, 5, 6]);
});

test('a chain is every row with its name, wherever in the file', () => {
  const groups = { chain: Uint8Array.of(0, 0, 1, 1, 0, 2) };
  expect(rows(holding({ groups }).group(blocks([1]), 'values'))).toEqual([0, 1, 4]);
});

test('bonds give molecules and neighbours, in whatever order they are listed', () => {
  const geometry = { positions: new Float32Array(21), radii: 1 };
  const session = holding({ geometry, bonds: { pairs: Uint32Array.of(6, 4, 1, 3, 2, 0, 4, 2) } });
  expect(rows(session.connected(blocks([6, 5])))).toEqual([0, 2, 4, 5, 6]);
  expect(rows(session.neighbours(blocks([4])))).toEqual([2, 6]);
});

test('a face shows if the planes together leave any of it', () => {
  const shown = (geometry, planes) =>
    rows(holding({ geometry, placement: { planes, shifts: [[0, 0, 0]] } }).shown());
  const geometry = cube(8);
  expect(shown(geometry, [[1, 0, 0, -0.01]])).toEqual(facesWhere(geometry, (x) => x > 0));
  const triangle = {
    positions: Float32Array.of(0, 0, 0, 2, 0, 0, 0, 2, 0),
    indices: Uint32Array.of(0, 1, 2),
  };
  expect(
    shown(triangle, [
      [1, 0, 0, -0.9],
      [0, 1, 0, -0.9],
    ]),
  ).toEqual([0]);
  expect(
    shown(triangle, [
      [1, 0, 0, -1.1],
      [0, 1, 0, -1.1],
    ]),
  ).toEqual([]);
});
