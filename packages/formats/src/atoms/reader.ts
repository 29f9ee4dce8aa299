import type { Input } from '../io/input.ts';
import type { AtomFrame } from '../types.ts';

/** Symbols or atomic numbers by type. A list starts at type 1. */
export type TypeElements =
  readonly (string | number)[] | Readonly<Record<string | number, string | number>>;

/** The options that readers act on. They are plain data, so they can be sent to a worker. */
export interface AtomSettings {
  /** Elements for files that only number or label their types, as LAMMPS files do. */
  typeElements?: TypeElements;
  /** The `atom_style` of a LAMMPS data file that does not name it. */
  atomStyle?: string;
}

export interface AtomContext extends AtomSettings {
  /** Set where another file names the atoms, so that nothing need be guessed. */
  hasTopology?: boolean;
  /** Reports a guess or a skipped record. Sentences that differ only in numbers count once. */
  warn(sentence: string): void;
  /** Throws once the file is closed. Long loops call it. */
  assertOpen(): void;
}

export interface AtomFrames {
  count(): Promise<number>;
  /** A frame in new arrays, or nothing past the last. Calls may overlap. */
  read(index: number): Promise<AtomFrame | undefined>;
}

export type AtomReader = (input: Input, context: AtomContext) => Promise<AtomFrames>;
