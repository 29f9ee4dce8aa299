import { checkLimit } from '../../io/limits.ts';
import { ReadError } from '../../read-error.ts';
import type { AtomFrame, Cell } from '../../types.ts';
import { BondList } from '../bond-list.ts';
import type { AtomContext } from '../reader.ts';
import type { CifBlock } from './cif-block.ts';
import { crystalBonds } from './crystal-bonds.ts';
import { siteCoordinates, siteFrame, type Sites } from './site-items.ts';
import { orderOf } from './stated-bonds.ts';
import { expand, IDENTITY, parseOperator, type Operator } from './symmetry.ts';

const SITES = 'atom_site_';
const COMPONENT = 'chem_comp_atom_';
const OPERATORS = ['space_group_symop_operation_xyz', 'symmetry_equiv_pos_as_xyz'];
/** Enough to tell one choice of origin from the other. */
const SAMPLED_SITES = 1000;
/** A space group has at most 192; supercells list more. */
const MOST_OPERATORS = 2000;
const MOST_IMAGES = 5_000_000;

export function hasCrystal(block: CifBlock): boolean {
  return ['fract_x', 'cartn_x'].some((key) => block.items.get(SITES + key)?.values.length);
}

/** The unit cell of a small-molecule block, filled by symmetry. */
export async function crystalFrame(
  block: CifBlock,
  file: string,
  context: AtomContext,
): Promise<AtomFrame> {
  const { cell } = block;
  const fractional = block.items.has(`${SITES}fract_x`);
  const keys = ['x', 'y', 'z'].map((axis) => `${SITES}${fractional ? 'fract' : 'cartn'}_${axis}`);
  const sites = siteCoordinates(block, keys, file, context);
  if (!fractional) {
    if (block.values(...OPERATORS).length > 1) {
      context.warn('The sites are Cartesian, so the symmetry operators were not applied.');
    }
    return { ...siteFrame(block, SITES, sites, context), cell };
  }
  if (!cell) throw new ReadError('malformed', 'fractional coordinates need a whole cell', { file });

  const operators =
    listedOperators(block, file) ?? (await namedOperators(block, cell, sites, file, context));
  checkLimit(operators.length * sites.rows.length, MOST_IMAGES, 'images of sites', { file });
  const atoms = expand(sites, operators, cell.vectors);
  const frame = siteFrame(block, SITES, atoms, context, cell.vectors);
  return { ...frame, cell, bonds: crystalBonds(block, frame, context) };
}

function listedOperators(block: CifBlock, file: string): Operator[] | undefined {
  const item = OPERATORS.map((key) => block.items.get(key)).find((found) =>
    found?.values.some(Boolean),
  );
  const place = { file, line: item?.line };
  checkLimit(item?.values.length ?? 0, MOST_OPERATORS, 'symmetry operators', place);
  return item?.values.map((text) => {
    const operator = parseOperator(text);
    if (operator) return operator;
    throw new ReadError('malformed', `"${text.slice(0, 40)}" is no symmetry operator`, place);
  });
}

async function namedOperators(
  block: CifBlock,
  cell: Cell,
  sites: Sites,
  file: string,
  context: AtomContext,
): Promise<Operator[]> {
  const value = (...keys: string[]): string => block.value(...keys).slice(0, 80);
  const name = {
    hall: value('space_group_name_hall', 'symmetry_space_group_name_hall'),
    hermannMauguin: value(
      'space_group_name_h-m_alt',
      'symmetry_space_group_name_h-m',
      'space_group_name_h-m_full',
      'space_group_name_h-m_ref',
    ),
    number: value('space_group_it_number', 'symmetry_int_tables_number'),
    choice: value('space_group_it_coordinate_system_code'),
  };
  const shown = name.hermannMauguin || name.hall || name.number;
  if (!shown) context.warn('The file names no symmetry, so its sites were taken to fill the cell.');
  if (!shown || /^(P\s*)?1$/i.test(shown)) return [IDENTITY];

  const sample = { ...sites, rows: sites.rows.subarray(0, SAMPLED_SITES) };
  const setting = (await import('./space-groups.ts')).findSetting(name, cell.vectors, sample);
  if (!setting) {
    const reason = `the space group "${shown}" is unknown or does not suit the cell; list its operators in _space_group_symop_operation_xyz`;
    throw new ReadError('unsupported', reason, { file });
  }
  if (setting.guess) {
    context.warn(
      `The file lists no symmetry operators; its setting was taken to be ${setting.guess}.`,
    );
  }
  return setting.operators;
}

/** The ideal coordinates of a ligand's definition where all are there, else the model's. */
function componentKeys(block: CifBlock): string[] | undefined {
  return ['pdbx_model_cartn_%_ideal', 'model_cartn_%', '%']
    .map((pattern) => ['x', 'y', 'z'].map((axis) => COMPONENT + pattern.replace('%', axis)))
    .find(([x]) => block.value(x) && block.values(x).every(Boolean));
}

export function hasComponent(block: CifBlock): boolean {
  return componentKeys(block) !== undefined;
}

/** A ligand as the Chemical Component Dictionary defines it. */
export function componentFrame(block: CifBlock, file: string, context: AtomContext): AtomFrame {
  const sites = siteCoordinates(block, componentKeys(block)!, file, context);
  const names = block.values(`${COMPONENT}atom_id`);
  const rows = new Map(Array.from(sites.rows, (row, at) => [names[row], at]));
  const [seconds, orders] = ['atom_id_2', 'value_order'].map((key) =>
    block.values(`chem_comp_bond_${key}`),
  );
  const bonds = new BondList();
  const firsts = block.values('chem_comp_bond_atom_id_1');
  firsts.forEach((name, at) => {
    const [a, b] = [rows.get(name), rows.get(seconds[at])];
    if (a !== undefined && b !== undefined) bonds.add(a, b, orderOf(orders[at]));
    else context.warn('Bonds to atoms that are not there were left out.');
  });
  return { ...siteFrame(block, COMPONENT, sites, context), bonds: bonds.finish(firsts.length > 0) };
}
