import { crystal, gas, openLattice, porous, slab } from './atom-scenes.ts';
import { proteinInWater } from './protein-in-water.ts';

export const ATOM_SCENES = {
  crystal,
  open: openLattice,
  gas,
  slab,
  porous,
  'protein in water': proteinInWater,
};

export type AtomSceneName = keyof typeof ATOM_SCENES;
