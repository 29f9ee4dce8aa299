import type { Bonds, Column, NumberColumn, TextColumn } from '../../types.ts';
import { AROMATIC, BondList } from '../bond-list.ts';
import type { AtomContext } from '../reader.ts';
import { isText, rowsOf } from '../table/columns.ts';
import type { CifBlock } from './cif-block.ts';

/** The columns of `atom_site`, by their names in lower case. */
type Sites = Map<string, Column>;

const ORDERS: Record<string, number | undefined> = { doub: 2, trip: 3, arom: AROMATIC };
const BONDING = /^(covale|disulf|metalc|modres)/i;
/** Bounds the pairs tried where a residue repeats a name more often than any real one does. */
const MOST_ALTERNATES = 26;

export function orderOf(word = ''): number {
  return Number(ORDERS[word.slice(0, 4).toLowerCase()]) || 1;
}

function textOf(sites: Sites, ...keys: string[]): TextColumn | undefined {
  return keys.map((key) => sites.get(key)).find(isText);
}

/** The bonds within residues (`chem_comp_bond`) and the special ones between (`struct_conn`). */
export function statedBonds(
  sites: Sites,
  count: number,
  block: CifBlock,
  context: AtomContext,
): Bonds | undefined {
  const names = textOf(sites, 'label_atom_id', 'auth_atom_id');
  const hasAny = block.items.has('chem_comp_bond_comp_id') || block.items.has('struct_conn_id');
  if (!names || !hasAny) return undefined;
  const alternates = textOf(sites, 'label_alt_id');
  const altOf = (row: number): string => alternates?.labels[alternates.codes[row]] ?? '';
  const bonds = new BondList();
  function join(a: number, b: number, order: number): void {
    if (!alternates || !altOf(a) || !altOf(b) || altOf(a) === altOf(b)) bonds.add(a, b, order);
  }
  const starts = residueStarts(sites, count);
  joinWithinResidues(sites, names, starts, block, join);

  const find = partnerFinder(sites, names, starts, block);
  const [first, second] = [1, 2].map((end) => block.values(`struct_conn_ptnr${end}_symmetry`));
  const orders = block.values('struct_conn_pdbx_value_order');
  block.values('struct_conn_conn_type_id').forEach((type, link) => {
    // A bond to a symmetry mate has only one end in the file.
    if (!BONDING.test(type) || (first[link] || '1_555') !== (second[link] || '1_555')) return;
    const [from, to] = [1, 2].map((end) => {
      const wanted = block.items.get(`struct_conn_pdbx_ptnr${end}_label_alt_id`)?.values[link];
      return find(end, link).filter((row) => !wanted || altOf(row) === wanted);
    });
    if (from.length * to.length === 0)
      context.warn('Bonds to atoms that are not there were left out.');
    for (const a of from) for (const b of to) if (a !== b) join(a, b, orderOf(orders[link]));
  });
  return bonds.finish(false);
}

/** The first row of each residue, and then the count of rows. */
function residueStarts(sites: Sites, count: number): number[] {
  const changes = new Uint8Array(count + 1);
  changes[0] = changes[count] = 1;
  const keys = sites.has('auth_seq_id') ? ['auth_seq_id'] : ['label_seq_id'];
  for (const key of [
    ...keys,
    'label_asym_id',
    'auth_asym_id',
    'label_comp_id',
    'pdbx_pdb_ins_code',
  ]) {
    if (sites.has(key)) markChanges(rowsOf(sites.get(key)!), changes);
  }
  const starts: number[] = [];
  for (let row = 0; row <= count; row++) if (changes[row]) starts.push(row);
  return starts;
}

function markChanges(values: NumberColumn, changes: Uint8Array): void {
  for (let row = 1; row < values.length; row++) {
    if (values[row] !== values[row - 1] && !Object.is(values[row], values[row - 1]))
      changes[row] = 1;
  }
}

function joinWithinResidues(
  sites: Sites,
  names: TextColumn,
  starts: number[],
  block: CifBlock,
  join: (a: number, b: number, order: number) => void,
): void {
  const residues = textOf(sites, 'label_comp_id', 'auth_comp_id');
  if (!residues) return;
  // By residue name and then first atom name: pairs of a second atom name and an order.
  const templates = new Map<string, number[][]>();
  const codes = new Map(names.labels.map((label, code) => [label, code]));
  const [firsts, seconds, orders] = ['atom_id_1', 'atom_id_2', 'value_order'].map((key) =>
    block.values(`chem_comp_bond_${key}`),
  );
  block.values('chem_comp_bond_comp_id').forEach((residue, at) => {
    const [a, b] = [codes.get(firsts[at]), codes.get(seconds[at])];
    if (a === undefined || b === undefined || a === b) return;
    if (!templates.has(residue)) templates.set(residue, []);
    (templates.get(residue)![a] ??= []).push(b, orderOf(orders[at]));
  });
  const byCode = residues.labels.map((label) => templates.get(label));

  // Each name's latest row, and for each row the one before it of the same name.
  const latest = new Int32Array(names.labels.length).fill(-1);
  const earlier = new Int32Array(templates.size > 0 ? names.codes.length : 0);
  for (let residue = 0; residue + 1 < starts.length; residue++) {
    const [start, end] = [starts[residue], starts[residue + 1]];
    const template = byCode[residues.codes[start]];
    if (!template) continue;
    for (let row = start; row < end; row++) {
      earlier[row] = latest[names.codes[row]];
      latest[names.codes[row]] = row;
    }
    for (let row = start; row < end; row++) {
      const partners = template[names.codes[row]];
      for (let at = 0; partners && at < partners.length; at += 2) {
        let other = latest[partners[at]];
        for (let tried = 0; other >= start && tried < MOST_ALTERNATES; tried++) {
          join(row, other, partners[at + 1]);
          other = earlier[other];
        }
      }
    }
  }
}

/** Gives the rows that one end of a `struct_conn` link names. */
function partnerFinder(
  sites: Sites,
  names: TextColumn,
  starts: number[],
  block: CifBlock,
): (end: number, link: number) => number[] {
  const byAuthor = sites.has('auth_seq_id') && block.items.has('struct_conn_ptnr1_auth_seq_id');
  const byLabel = sites.has('label_asym_id') && block.items.has('struct_conn_ptnr1_label_asym_id');
  const keys = [
    byAuthor ? 'auth_seq_id' : 'label_seq_id',
    byLabel ? 'label_asym_id' : 'auth_asym_id',
  ];
  const [numbers, chains, insertions] = [...keys, 'pdbx_pdb_ins_code'].map((key) => sites.get(key));
  const textAt = (column: Column | undefined, row: number): string =>
    isText(column) ? column.labels[column.codes[row]] : `${column?.[row] ?? ''}`.replace('NaN', '');
  const stated = (key: string, link: number): string =>
    block.items.get(`struct_conn_${key}`)?.values[link] ?? '';

  const residues = new Map<string, number[]>();
  const wanted = new Set(
    [1, 2].flatMap((end) => block.items.get(`struct_conn_ptnr${end}_${keys[1]}`)?.values ?? []),
  );
  for (let residue = 0; wanted.size > 0 && residue + 1 < starts.length; residue++) {
    const row = starts[residue];
    if (!wanted.has(textAt(chains, row))) continue;
    const key = `${textAt(numbers, row)} ${textAt(chains, row)} ${textAt(insertions, row)}`;
    if (!residues.get(key)?.push(residue)) residues.set(key, [residue]);
  }

  return (end, link) => {
    const [number, chain] = keys.map((key) => stated(`ptnr${end}_${key}`, link));
    const key = `${number} ${chain} ${stated(`pdbx_ptnr${end}_pdb_ins_code`, link)}`;
    const name =
      stated(`ptnr${end}_label_atom_id`, link) || stated(`ptnr${end}_auth_atom_id`, link);
    const rows: number[] = [];
    for (const residue of residues.get(key) ?? []) {
      for (let row = starts[residue]; row < starts[residue + 1]; row++) {
        if (names.labels[names.codes[row]] === name) rows.push(row);
      }
    }
    return rows.slice(0, MOST_ALTERNATES);
  };
}
