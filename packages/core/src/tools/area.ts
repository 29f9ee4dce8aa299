import { faceNormal, type Triangles } from '../mesh/build/triangles.ts';
import { BLOCK_SIZE, membersOf, type Block } from '../selection/index-set.ts';

/** The area of the faces in each block of a set, so that a caller can keep those that stay. */
export function areaByBlock(mesh: Triangles, blocks: readonly Block[]): number[] {
  const normal = new Float64Array(3);
  return Array.from(blocks, (block, b) => {
    const lows = membersOf(block);
    let sum = 0;
    for (let n = 0; n < lows.length; n++) {
      faceNormal(mesh, b * BLOCK_SIZE + lows[n], normal);
      sum += Math.sqrt(normal[0] ** 2 + normal[1] ** 2 + normal[2] ** 2);
    }
    return sum / 2;
  });
}
