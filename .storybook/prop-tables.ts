import { COLOR_MAPS } from '../packages/core/src/coloring/color-settings.ts';
import type { DocgenMiddleware, DocgenPayload, StrictInputType } from 'storybook/internal/types';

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

/** Each setting `x` of a model also has `defaultX` and `onXChange`. One row stands for all three. */
const TWIN = /^(default(?!Selection$)[A-Z].*|on(?!SelectionChange).+Change)$/;
const TWINS: StrictInputType = {
  name: 'defaultX, onXChange',
  description:
    'Each setting `x` below has both. `x` fixes its value, `defaultX` only starts it, and `onXChange` reports a request to change it.',
  control: { disable: true },
};

interface ComponentMeta {
  props?: Record<string, { parent?: { name: string } }>;
}

function controlOf(name: string): StrictInputType['control'] {
  if (UNEDITABLE.test(name)) return { disable: true };
  if (name === 'scale') return { type: 'range', min: 0.1, max: 3, step: 0.1 };
  if (name === 'colorMap') return { type: 'select' };
  return COLOR.test(name) ? { type: 'color' } : undefined;
}

function tidyRow(row: StrictInputType, declaredBy = ''): StrictInputType {
  const control = controlOf(row.name);
  const fallback = row.description?.match(DEFAULT)?.[1].replaceAll('`', '');
  return {
    ...row,
    description: row.description?.replace(DEFAULT, ''),
    ...(control && { control }),
    ...(row.name === 'colorMap' && { options: COLOR_MAPS }),
    table: {
      ...row.table,
      type: { summary: row.table?.type?.summary?.replace(/ \| undefined$/, '') },
      category: /^on[A-Z]/.test(row.name) ? 'Events' : HEADINGS[declaredBy],
      ...(fallback && { defaultValue: { summary: fallback.replaceAll(/\s+/g, ' ') } }),
    },
  };
}

function rankOf({ name, table }: StrictInputType): number {
  return name === 'src' ? -1 : ORDER.indexOf(table?.category);
}

/** Groups the rows of a prop table, fills in their defaults, and chooses their controls. */
function tidyTable(page: DocgenPayload): DocgenPayload {
  const { props = {} } = (page.reactComponentMeta ?? {}) as ComponentMeta;
  const isModel = 'defaultSelection' in props;
  const rows = Object.values(page.argTypes ?? {})
    .filter(({ name }) => !(isModel && TWIN.test(name)))
    .map((row) => tidyRow(row, props[row.name]?.parent?.name))
    .concat(isModel ? [TWINS] : [])
    .toSorted((a, b) => rankOf(a) - rankOf(b));
  return { ...page, argTypes: Object.fromEntries(rows.map((row) => [row.name, row])) };
}

/** Storybook's docgen worker calls this, to wrap the provider that reads the props' types. */
export function createDocgenProvider(): DocgenMiddleware {
  return (readProps) => async (inputs) =>
    (await readProps(inputs)).map((result) =>
      result.status === 'fulfilled' && result.value
        ? { ...result, value: tidyTable(result.value) }
        : result,
    );
}
