import { SpaceGroupsData, type SpaceGroupInfo } from '@chemistry/space-groups';
import type { CellVectors } from '../cell.ts';
import type { Sites } from './site-items.ts';
import { expand, parseOperator, suitsCell, type Operator } from './symmetry.ts';

/** How a file names its space group. Any of these may be empty. */
export interface GroupName {
  hall: string;
  hermannMauguin: string;
  number: string;
  /** The choice of origin: 1 or 2. */
  choice: string;
}

export interface Setting {
  operators: Operator[];
  /** Set where the name leaves the setting open. */
  guess?: string;
}

const ORIGIN_SUFFIX = /(?::|\(?origin\s*(?:choice)?|\s)\s*([12sz])\)?$/i;
const AXES_SUFFIX = /\s*:?\s*(?:[hr]|rs|hr|\((?:hex|rho)\w*(?: axes)?\))$/i;

function squeeze(name: string): string {
  return name.replace(/[\s_()~]/g, '').toLowerCase();
}

/** The ways that people write a group's symbol, without blanks. */
function spellings({ id, hm }: SpaceGroupInfo): string[] {
  const [lattice, ...axes] = hm.split(' ');
  const names = [hm];
  // Monoclinic symbols leave out their ones, and old cubic ones the bar.
  if (id >= 3 && id <= 15) names.push(lattice + axes.find((axis) => axis !== '1'));
  if (id >= 200) names.push(hm.replace('-3', '3'));
  // The double glide plane, which is that of the centred face, has been e since 1992.
  if ([39, 41, 64, 67, 68].includes(id)) {
    names.push(lattice + axes.with('ABC'.indexOf(lattice), 'e').join(''));
  }
  return names.map(squeeze);
}

/** `P 21/n 21/m 21/a` is `P n m a`, and `F 4/m -3 2/m` is `F m -3 m`. */
function shortened(full: string): string {
  const short = squeeze(full);
  if (/-?3/.test(short.slice(2)) && !/^.6/.test(short)) return short.replace(/[24][123]?\//g, '');
  return short.replace(/(^.(?:4[123]?|6[1-5]?)\/)|21?\//g, '$1');
}

function named(symbol: string): SpaceGroupInfo[] {
  for (const name of [squeeze(symbol), shortened(symbol)]) {
    const groups = SpaceGroupsData.filter((group) => spellings(group).includes(name));
    if (groups.length > 0) return groups;
  }
  return [];
}

/** The operators of a named group, in the setting that suits the cell. Nothing if none does. */
export function findSetting(
  name: GroupName,
  vectors: CellVectors,
  sites: Sites,
): Setting | undefined {
  const hall = name.hall.toLowerCase().replace(/[\s_]+/g, ' ');
  let choice = /^[12]/.exec(name.choice)?.[0];
  let groups = SpaceGroupsData.filter(({ hs }) => hs.toLowerCase() === hall);
  if (groups.length === 0) groups = named(name.hermannMauguin);
  if (groups.length === 0) {
    const suffix = ORIGIN_SUFFIX.exec(name.hermannMauguin)?.[1];
    if (suffix) choice = /[1s]/i.test(suffix) ? '1' : '2';
    groups = named(name.hermannMauguin.replace(suffix ? ORIGIN_SUFFIX : AXES_SUFFIX, ''));
  }
  const byNumber = groups.length === 0;
  if (byNumber) groups = SpaceGroupsData.filter(({ id }) => id === Number(name.number));

  const suited = groups
    .map(({ hm, s }) => ({ hm, operators: s.map((text) => parseOperator(text)!) }))
    .filter(({ operators }) => suitsCell(operators, vectors));
  if (suited.length === 0) return undefined;
  const { hm } = suited[0];
  const [first, second] = suited
    .filter((setting) => setting.hm === hm)
    .map(({ operators }) => operators);
  const open = byNumber && suited.some((setting) => setting.hm !== hm);
  if (!second || choice)
    return { operators: second && choice === '2' ? second : first, guess: open ? hm : undefined };

  // The wrong origin moves atoms off their special positions, and so makes more of them.
  const [one, two] = [first, second].map(
    (operators) => expand(sites, operators, vectors).rows.length,
  );
  return {
    operators: one < two ? first : second,
    guess: `${hm}, origin choice ${one < two ? 1 : 2}`,
  };
}
