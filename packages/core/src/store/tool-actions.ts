import type { Anchor } from '../measure/measurement.ts';
import { parseAnchors } from '../saved-state/value-schemas.ts';
import type * as commands from '../tools/commands.ts';
import type { ExportOptions } from '../tools/export-marks.ts';
import type { Region } from '../tools/region/pixel-region.ts';
import { busyWith } from './busy.ts';
import { patched } from './patched.ts';
import { editMarks } from './selection-actions.ts';
import { checkTool, type Group, type ToolState } from './tool-state.ts';
import type { SelectMode, ViewerStore } from './viewer-state.ts';

/**
 * Those that return a promise work in a worker, and take effect in the order of the calls. They
 * leave out what is hidden, filtered or clipped away. Without an `id`, they act on every model.
 */
export interface ToolActions {
  setTool(patch: Partial<ToolState>): void;
  selectAll(id?: string): Promise<void>;
  invertSelection(id?: string): Promise<void>;
  /** Adds the faces that share a vertex with the selection, or the atoms bonded to it. */
  growSelection(id?: string): Promise<void>;
  /** Drops the selected elements that have an unselected neighbour. */
  shrinkSelection(id?: string): Promise<void>;
  /** Widens each selected element to its group. */
  expandSelection(to: Group, id?: string): Promise<void>;
  /** Selects the atoms, shown or not, for which an expression holds, as `filter` takes it. */
  selectWhere(id: string, expression: string, mode?: SelectMode): Promise<void>;
  /** Does what a drag does, in the store's first viewer. The options default to the tool's. */
  selectRegion(
    region: Region,
    options?: Partial<Pick<ToolState, 'mode' | 'through'>>,
  ): Promise<void>;
  /** A model's selection or labels as a file. */
  exportMarks(id: string, options: ExportOptions): Promise<Blob>;
  /** Takes two, three or four anchors, and returns the measurement's id. */
  addMeasurement(anchors: readonly Anchor[]): number;
  /** Without an id, removes all. */
  removeMeasurement(id?: number): void;
}

type Commands = typeof commands;

export function toolActions(store: ViewerStore): ToolActions {
  /** A viewer that uses no tool never downloads them. */
  const lazy = <Name extends keyof Commands>(name: Name): ToolActions[Name] =>
    ((...args: unknown[]) => {
      const work = import('../tools/commands.ts').then((all) =>
        (all[name] as (store: ViewerStore, ...args: unknown[]) => unknown)(store, ...args),
      );
      return busyWith(store, work);
    }) as ToolActions[Name];
  return {
    setTool: (patch) => store.setState(({ tool }) => ({ tool: checkTool(patched(tool, patch)) })),
    selectAll: lazy('selectAll'),
    invertSelection: lazy('invertSelection'),
    growSelection: lazy('growSelection'),
    shrinkSelection: lazy('shrinkSelection'),
    expandSelection: lazy('expandSelection'),
    selectWhere: lazy('selectWhere'),
    selectRegion: lazy('selectRegion'),
    exportMarks: lazy('exportMarks'),
    addMeasurement(given) {
      const anchors = parseAnchors(given);
      const { measurements } = store.getState();
      const id = measurements.reduce((most, it) => Math.max(most, it.id), 0) + 1;
      editMarks(store, { measurements: [...measurements, { id, anchors }] });
      return id;
    },
    removeMeasurement(id) {
      const { measurements } = store.getState();
      const kept = measurements.filter((it) => id !== undefined && it.id !== id);
      if (kept.length < measurements.length) editMarks(store, { measurements: kept });
    },
  };
}
