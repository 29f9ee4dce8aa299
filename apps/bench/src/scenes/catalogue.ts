import { crystal, gas, openLattice, porous, powder, slab } from './atom-scenes.ts';
import { polymer } from './polymer.ts';
import { proteinInWater } from './protein-in-water.ts';

export const ATOM_SCENES = {
  crystal,
  open: openLattice,
  gas,
  slab,
  porous,
  powder,
  polymer,
  'protein in water': proteinInWater,
};

export type AtomSceneName = keyof typeof ATOM_SCENES;
