import { IndexSet } from '../selection/index-set.ts';
import { MAX_LABELS } from '../shading/mark-textures.ts';
import { combine, editMarks } from './selection-actions.ts';
import type { Label, Selection, SelectMode, ViewerStore } from './viewer-state.ts';

export interface LabelActions {
  /** Moves the selection into a label, which is made if it is new, or with `null` out of all. */
  labelSelection(name: string | null): void;
  /** Makes a label, or renames or recolours it. */
  setLabel(name: string, patch?: Partial<Pick<Label, 'name' | 'color'>>): void;
  removeLabel(name: string): void;
  selectLabel(name: string, mode?: SelectMode): void;
}

/** The CSS colours that three reads. Nothing else may pass, since apps put them in styles. */
export const LABEL_COLOR = /^(#([\da-f]{3}){1,2}|[a-z]+|(rgb|hsl)a?\([\d\s.,%]+\))$/i;

/** Far from one another, and from the colours of selection and hover. */
const PALETTE = ['#f59e0b', '#22a559', '#3b6ff0', '#9b5de5', '#e5484d', '#0d9488', '#a3c916'];

function nextColor(labels: readonly Label[]): string {
  const unused = PALETTE.find((color) => labels.every((label) => label.color !== color));
  return unused ?? `hsl(${(Math.round(labels.length * 1375.08) % 3600) / 10}, 62%, 52%)`;
}

function combineAll(sets: Selection, given: Selection, mode: SelectMode): Selection {
  const entries = Object.keys({ ...sets, ...given }).map((id) => [
    id,
    combine(sets[id] ?? IndexSet.empty, given[id] ?? IndexSet.empty, mode),
  ]);
  return Object.fromEntries(entries);
}

function withLabel(labels: readonly Label[], name: string): readonly Label[] {
  if (labels.some((label) => label.name === name)) return labels;
  if (labels.length >= MAX_LABELS) {
    throw new RangeError(`A viewer takes at most ${MAX_LABELS} labels.`);
  }
  return [...labels, { name, color: nextColor(labels), members: {} }];
}

export function labelActions(store: ViewerStore): LabelActions {
  return {
    labelSelection(name) {
      const { selection, labels: before } = store.getState();
      const labels = name === null ? before : withLabel(before, name);
      if (Object.values(selection).every((set) => set.size === 0)) {
        return editMarks(store, { labels });
      }
      const moved = labels.map((label) => ({
        ...label,
        members: combineAll(label.members, selection, label.name === name ? 'add' : 'remove'),
      }));
      // The selection's colour would cover the label's.
      editMarks(store, { labels: moved, selection: {} });
    },
    setLabel(name, patch = {}) {
      const labels = withLabel(store.getState().labels, name);
      const old = labels.find((label) => label.name === name)!;
      const next = { ...old, name: patch.name ?? name, color: patch.color ?? old.color };
      if (labels.some((label) => label !== old && label.name === next.name)) {
        throw new Error(`There is already a label named "${next.name}".`);
      }
      if (!LABEL_COLOR.test(next.color)) {
        throw new Error(`A label's colour is a name, #hex, rgb() or hsl(), not "${next.color}".`);
      }
      const same = next.name === name && next.color === old.color;
      editMarks(store, { labels: same ? labels : labels.map((it) => (it === old ? next : it)) });
    },
    removeLabel(name) {
      const { labels } = store.getState();
      const kept = labels.filter((label) => label.name !== name);
      if (kept.length < labels.length) editMarks(store, { labels: kept });
    },
    selectLabel(name, mode = 'replace') {
      const { selection, labels } = store.getState();
      const members = labelNamed(labels, name).members;
      editMarks(store, { selection: combineAll(selection, members, mode) });
    },
  };
}

export function labelNamed(labels: readonly Label[], name: string): Label {
  const label = labels.find((it) => it.name === name);
  if (!label) throw new Error(`There is no label named "${name}".`);
  return label;
}
