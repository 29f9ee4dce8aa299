import { COLOR_MAPS } from '../packages/core/src/coloring/color-settings.ts';
import type { ArgTypesEnhancer, StrictInputType } from 'storybook/internal/types';

/** A heading for the props that each of these types declares. The rest come first, under none. */
const HEADINGS: Record<string, string> = {
  MeshSettings: 'Mesh settings',
  AtomSettings: 'Atom settings',
  ColorSettings: 'Colour settings',
  CommonSettings: 'Common settings',
  Navigation: 'Navigation',
};
const ORDER = [undefined, ...Object.values(HEADINGS), 'Events'];

/** These hold files, typed arrays or live objects, which a control would print or break. */
const UNEDITABLE = /^(src|data|geometry|store|ref|children|selection|defaultSelection|on[A-Z].*)$/;
const COLOR = /^(background|color|ambient|diffuse|specular)$|Color$/;
/** Doc comments end in "Default 35." or the like. A short default moves to its own column. */
const DEFAULT = /\s*\bDefault:? ((?:[^.:]|\.(?!\s|$)){1,20})\.\s*$/;

/** Stands for the props that main.ts leaves out. */
const TWINS: StrictInputType = {
  name: 'defaultX, onXChange',
  description:
    'Each setting `x` below has both. `x` fixes its value, `defaultX` only starts it, and `onXChange` reports a request to change it.',
  control: false,
};

interface Documented {
  __docgenInfo?: { props?: Record<string, { parent?: { name: string } }> };
}

function controlOf({ name, control }: StrictInputType): StrictInputType['control'] {
  if (UNEDITABLE.test(name)) return false;
  if (name === 'scale') return { type: 'range', min: 0.1, max: 3, step: 0.1 };
  if (name === 'colorMap') return { type: 'select' };
  return COLOR.test(name) ? { type: 'color' } : control;
}

function tidyRow(row: StrictInputType, declaredBy = ''): StrictInputType {
  const fallback = row.description?.match(DEFAULT)?.[1].replaceAll('`', '');
  return {
    ...row,
    description: row.description?.replace(DEFAULT, ''),
    control: controlOf(row),
    ...(row.name === 'colorMap' && { options: COLOR_MAPS }),
    table: {
      ...row.table,
      category: /^on[A-Z]/.test(row.name) ? 'Events' : HEADINGS[declaredBy],
      ...(fallback && { defaultValue: { summary: fallback.replaceAll(/\s+/g, ' ') } }),
    },
  };
}

function rankOf({ name, table }: StrictInputType): number {
  return name === 'src' ? -1 : ORDER.indexOf(table?.category);
}

/** Groups the rows of a prop table, fills in their defaults, and chooses their controls. */
export const tidyPropTable: ArgTypesEnhancer = ({ component, argTypes }) => {
  const props = (component as Documented | undefined)?.__docgenInfo?.props;
  const rows = Object.values(argTypes).map((row) => tidyRow(row, props?.[row.name]?.parent?.name));
  if (props?.defaultSelection) rows.push(TWINS);
  rows.sort((a, b) => rankOf(a) - rankOf(b));
  return Object.fromEntries(rows.map((row) => [row.name, row]));
};
tidyPropTable.secondPass = true;
