import { type Bounds, boundsOf } from '../page/views.ts';
import type { AtomScene } from '../scenes/atom-scenes.ts';
import type { MeshScene } from '../scenes/mesh-scenes.ts';

/** A file for a page to open, with the bounds that the camera is set by. */
export interface ModelFile {
  bytes: Uint8Array;
  bounds: Bounds;
}

const FACE_BYTES = 13;
const LINES_A_PIECE = 50_000;

export function binaryPly({ positions, indices }: MeshScene): ModelFile {
  const count = indices.length / 3;
  const header = [
    'ply',
    'format binary_little_endian 1.0',
    `element vertex ${positions.length / 3}`,
    ...['x', 'y', 'z'].map((axis) => `property float ${axis}`),
    `element face ${count}`,
    'property list uchar uint vertex_indices',
    'end_header\n',
  ];
  const faces = Buffer.alloc(count * FACE_BYTES, 3);
  indices.forEach((vertex, i) => {
    faces.writeUInt32LE(vertex, Math.floor(i / 3) * FACE_BYTES + 1 + 4 * (i % 3));
  });
  const bytes = Buffer.concat([
    Buffer.from(header.join('\n')),
    Buffer.from(positions.buffer),
    faces,
  ]);
  return { bytes, bounds: boundsOf(positions) };
}

/** Copper atoms as XYZ. */
export function xyz({ count, positions }: AtomScene, frames = [positions]): ModelFile {
  const pieces: Buffer[] = [];
  for (const frame of frames) {
    pieces.push(Buffer.from(`${count}\ncopper\n`));
    for (let first = 0; first < count; first += LINES_A_PIECE) {
      let text = '';
      for (let i = 3 * first; i < 3 * Math.min(count, first + LINES_A_PIECE); i += 3) {
        text += `Cu ${frame[i].toFixed(4)} ${frame[i + 1].toFixed(4)} ${frame[i + 2].toFixed(4)}\n`;
      }
      pieces.push(Buffer.from(text));
    }
  }
  return { bytes: Buffer.concat(pieces), bounds: boundsOf(positions) };
}
