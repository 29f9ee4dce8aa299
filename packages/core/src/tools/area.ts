import { BLOCK_SIZE, IndexSet, type Block } from '../selection/index-set.ts';
import { faceNormal, type TriangleMesh } from './face-normal.ts';

/** The area of the faces in each block of a set, so that a caller can keep those that stay. */
export function areaByBlock(mesh: TriangleMesh, blocks: readonly Block[]): number[] {
  const normal = new Float64Array(3);
  return Array.from(blocks, (block, b) => {
    const lows = IndexSet.fromBlocks([block]).toArray();
    let sum = 0;
    for (let n = 0; n < lows.length; n++) sum += faceNormal(mesh, b * BLOCK_SIZE + lows[n], normal);
    return sum / 2;
  });
}
