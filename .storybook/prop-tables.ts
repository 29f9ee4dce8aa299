import type { ArgTypesEnhancer, StrictInputType } from 'storybook/internal/types';

/** A heading for the props that each of these types declares. The rest come first, under none. */
const HEADINGS: Record<string, string> = {
  MeshSettings: 'Mesh',
  AtomSettings: 'Atoms',
  ColorSettings: 'Colour by value',
  CommonSettings: 'Place and look',
  Navigation: 'Navigation',
};

/** These hold files, typed arrays or live objects, which a control would print or break. */
const UNEDITABLE = /^(src|data|geometry|store|ref|children|selection|defaultSelection|on[A-Z].*)$/;
const COLOR = /^(background|color|ambient|diffuse|specular)$|Color$/;
/** Doc comments end in "Default 35." or "Default: the file's.", which has a column of its own. */
const DEFAULT = /\s*\bDefault:? ((?:[^.:]|\.(?!\s|$))+)\.\s*$/;

interface Documented {
  __docgenInfo?: { props?: Record<string, { parent?: { name: string } }> };
}

function controlOf({ name, control }: StrictInputType): StrictInputType['control'] {
  if (UNEDITABLE.test(name)) return false;
  return COLOR.test(name) ? { type: 'color' } : control;
}

/** Groups the rows of a prop table, fills in their defaults, and chooses their controls. */
export const tidyPropTable: ArgTypesEnhancer = ({ component, argTypes }) => {
  const props = (component as Documented | undefined)?.__docgenInfo?.props;
  const rows = Object.entries(argTypes).map(([name, row]) => {
    const fallback = row.description?.match(DEFAULT)?.[1].replaceAll('`', '');
    const declaredBy = props?.[name]?.parent?.name ?? '';
    const table = {
      ...row.table,
      category: /^on[A-Z]/.test(name) ? 'Events' : HEADINGS[declaredBy],
      ...(fallback && { defaultValue: { summary: fallback.replaceAll(/\s+/g, ' ') } }),
    };
    const description = row.description?.replace(DEFAULT, '');
    return [name, { ...row, description, table, control: controlOf(row) }];
  });
  return Object.fromEntries(rows);
};
tidyPropTable.secondPass = true;
