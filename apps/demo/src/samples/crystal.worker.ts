import { crystal } from './crystal.ts';

self.onmessage = ({ data: count }: MessageEvent<number>): void => {
  const atoms = crystal(count, (share) => self.postMessage(share));
  self.postMessage(atoms, { transfer: [atoms.positions.buffer, atoms.elements.buffer] });
};
