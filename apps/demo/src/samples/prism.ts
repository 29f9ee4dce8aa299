import { box } from './box.ts';

const SIDE_COLORS = [
  [239, 83, 80],
  [38, 198, 218],
  [255, 202, 40],
  [171, 113, 232],
  [66, 133, 244],
  [102, 187, 106],
];

const { positions, indices } = box(3, 1.5, 2);

/** A rectangular prism with a colour for each of its six sides. */
export const prismMesh = {
  positions,
  indices,
  faceColors: Uint8Array.from(SIDE_COLORS.flatMap((color) => [...color, ...color])),
};
