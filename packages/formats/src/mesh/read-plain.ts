import type { Input } from '../io/input.ts';
import type { MeshData } from '../types.ts';
import { readObj } from './obj/read-obj.ts';
import { readOff } from './off/read-off.ts';
import { readPly2 } from './off/read-ply2.ts';
import { readPly } from './ply/read-ply.ts';
import { runReader, type FamilyOptions, type MeshReader } from './reader.ts';
import { readStl } from './stl/read-stl.ts';

const READERS: Record<string, MeshReader> = {
  stl: readStl,
  ply: readPly,
  ply2: readPly2,
  off: readOff,
  obj: readObj,
};

/** Reads STL, PLY, PLY2, OFF or OBJ. */
export function readPlainMesh(input: Input, options: FamilyOptions): Promise<MeshData> {
  return runReader(READERS[options.format], input, options);
}
