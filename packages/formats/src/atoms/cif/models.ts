import type { AtomFrame, Column, NumberColumn } from '../../types.ts';
import { elementsOfLabels, guessElements } from '../guess-element.ts';
import type { AtomContext } from '../reader.ts';
import { dropBlankColumns, isText, lookUp, mapRows, rowsOf } from '../table/columns.ts';
import type { CifBlock } from './cif-block.ts';
import { statedBonds } from './stated-bonds.ts';

/** A model's rows. They nearly always form one run. */
export interface Model {
  count: number;
  runs: [start: number, end: number][];
}

const MODEL_NUMBER = 'pdbx_pdb_model_num';
/** Our names, each with the columns that may give it, best first. The author's are PDB's. */
const SHARED_NAMES = Object.entries({
  record: ['group_pdb'],
  serial: ['id'],
  name: ['auth_atom_id', 'label_atom_id'],
  altLoc: ['label_alt_id'],
  residue: ['auth_comp_id', 'label_comp_id'],
  chain: ['auth_asym_id', 'label_asym_id'],
  residueNumber: ['auth_seq_id', 'label_seq_id'],
  insertionCode: ['pdbx_pdb_ins_code'],
  occupancy: ['occupancy'],
  bFactor: ['b_iso_or_equiv'],
  charge: ['pdbx_formal_charge'],
});

/** In the order of their first rows. */
export function modelsOf({ columns, count }: AtomFrame): Model[] {
  const key = Object.keys(columns).find((name) => name.toLowerCase() === MODEL_NUMBER);
  if (!key) return count > 0 ? [{ count, runs: [[0, count]] }] : [];
  const numbers = rowsOf(columns[key]);
  const models = new Map<number, Model>();
  for (let start = 0, end = 0; start < count; start = end) {
    const number = numbers[start];
    for (end++; end < count && numbers[end] === number;) end++;
    const model = models.get(number) ?? { count: 0, runs: [] };
    if (model.runs.at(-1)?.[1] === start) model.runs.at(-1)![1] = end;
    else model.runs.push([start, end]);
    model.count += end - start;
    models.set(number, model);
  }
  return [...models.values()];
}

/** A copy of one model's rows. */
export function pickModel(sites: AtomFrame, { count, runs }: Model): AtomFrame {
  function pick<T extends NumberColumn>(values: T, width = 1): T {
    const picked = new (values.constructor as new (length: number) => T)(count * width);
    let at = 0;
    for (const [start, end] of runs) {
      picked.set(values.subarray(start * width, end * width), at);
      at += (end - start) * width;
    }
    return picked;
  }
  const columns = Object.entries(sites.columns).map(([name, column]) => [
    name,
    mapRows(column, pick),
  ]);
  return {
    count,
    positions: pick(sites.positions, 3),
    origin: [...sites.origin],
    elements: new Uint8Array(count),
    columns: Object.fromEntries(columns),
  };
}

/** Turns one model's sites, under the file's column names, into a frame. */
export function modelFrame(sites: AtomFrame, block: CifBlock, context: AtomContext): AtomFrame {
  dropBlankColumns(sites);
  const spellings = new Map(Object.keys(sites.columns).map((name) => [name.toLowerCase(), name]));
  const byKey = new Map([...spellings].map(([key, name]) => [key, sites.columns[name]]));
  const bonds = statedBonds(byKey, sites.count, block, context);

  function remove(key: string | undefined): Column | undefined {
    const column = byKey.get(key!);
    byKey.delete(key!);
    return column;
  }
  const symbols = remove('type_symbol');
  if (isText(symbols)) {
    const known = symbols.labels.filter(Boolean);
    const elements = elementsOfLabels(known, context);
    lookUp(
      sites.elements,
      symbols.codes,
      symbols.labels.map((label) => (label ? elements.shift()! : 0)),
    );
  }
  const { properties } = block;
  const model = remove(MODEL_NUMBER);
  if (model) properties.model = isText(model) ? model.labels[model.codes[0]] : model[0];

  const shared = SHARED_NAMES.map(([name, keys]) => [
    name,
    remove(keys.find((key) => byKey.has(key))),
  ]);
  const others = [...byKey].map(([key, column]) => [spellings.get(key), column]);
  const columns = Object.fromEntries([...shared.filter(([, column]) => column), ...others]);
  const frame = { ...sites, columns, cell: block.cell, bonds, properties };
  if (!symbols) guessElements(frame, context);
  return frame;
}
