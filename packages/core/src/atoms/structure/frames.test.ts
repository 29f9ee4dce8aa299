import { expect, test } from 'vitest';
import { Frames } from './frames.ts';

const FRAME_BYTES = 1300;

function countingFile() {
  const reads: number[] = [];
  const frame = async (index: number) => {
    reads.push(index);
    return { positions: new Float32Array(300).fill(index), columns: {} };
  };
  return { reads, file: { frame, frameCount: async () => 10 } as never };
}

test('the next frame is read ahead, in the direction of travel and round the end', async () => {
  const { reads, file } = countingFile();
  const frames = new Frames(file);
  await frames.count();
  for (const index of [8, 9, 5, 4]) {
    expect((await frames.get(index)).positions[0]).toBe(index);
    await frames.prefetch();
  }
  expect(reads).toEqual([8, 9, 0, 5, 6, 4, 3]);
});

test('frames past the budget are dropped, the oldest first', async () => {
  const { reads, file } = countingFile();
  const frames = new Frames(file, 2 * FRAME_BYTES);
  for (const index of [0, 1, 2, 3, 1, 0]) await frames.get(index);
  expect(reads).toEqual([0, 1, 2, 3, 0]);
});

test('a frame larger than the budget is never read ahead', async () => {
  const { reads, file } = countingFile();
  const frames = new Frames(file, FRAME_BYTES - 1);
  await frames.count();
  await frames.get(0);
  await frames.prefetch();
  expect(reads).toEqual([0]);
});
