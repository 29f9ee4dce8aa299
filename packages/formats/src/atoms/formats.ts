import type { BuiltInFormat } from '../io/format.ts';

export const ATOM_FORMATS: readonly BuiltInFormat[] = [];
