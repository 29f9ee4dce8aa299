import { IndexSet } from '../selection/index-set.ts';
import { checkChoice } from '../store/check-choice.ts';
import { linksOf } from '../store/links.ts';
import { GROUPS, type Group, type ToolState } from '../store/tool-state.ts';
import type { SelectMode, ViewerStore } from '../store/viewer-state.ts';
import type { Viewer } from '../viewer/viewer.ts';
import { groupOf, neighboursOf, shownOf } from './element-sets.ts';
import { exportModel, type ExportOptions } from './export-marks.ts';
import { RegionView } from './region-view.ts';
import type { Region } from './region/pixel-region.ts';
import { inTurn, Stroke } from './stroke.ts';
import { loadedModel, targetsIn, targetsOf } from './targets.ts';

export function selectAll(store: ViewerStore, id?: string): Promise<void> {
  return new Stroke(store, targetsOf(store, id), 'replace').only(shownOf);
}

export function invertSelection(store: ViewerStore, id?: string): Promise<void> {
  return new Stroke(store, targetsOf(store, id), 'replace').only(async (model) =>
    (await shownOf(model)).difference(model.selection),
  );
}

export function growSelection(store: ViewerStore, id?: string): Promise<void> {
  return new Stroke(store, targetsOf(store, id), 'add').only(async (model) => {
    const around = await neighboursOf(model, model.selection.below(model.entry.count));
    return around.size > 0 ? around.intersection(await shownOf(model)) : around;
  });
}

export function shrinkSelection(store: ViewerStore, id?: string): Promise<void> {
  return new Stroke(store, targetsOf(store, id), 'remove').only(async (model) => {
    if (model.selection.size === 0) return IndexSet.empty;
    return neighboursOf(model, IndexSet.all(model.entry.count).difference(model.selection));
  });
}

export function expandSelection(store: ViewerStore, to: Group, id?: string): Promise<void> {
  checkChoice('A group', to, GROUPS);
  return new Stroke(store, targetsOf(store, id), 'add').only((model) =>
    groupOf(model, model.selection, to),
  );
}

export function selectWhere(
  store: ViewerStore,
  id: string,
  expression: string,
  mode: SelectMode = 'replace',
): Promise<void> {
  return new Stroke(store, targetsOf(store, id), mode).only(({ handle }) =>
    handle.query(expression),
  );
}

export function selectRegion(
  store: ViewerStore,
  region: Region,
  options: Partial<Pick<ToolState, 'mode' | 'through'>> = {},
): Promise<void> {
  const [viewer] = linksOf(store).viewers as Set<Viewer>;
  if (!viewer) throw new Error('selectRegion needs a <ModelViewer> that shows this store.');
  const { tool } = store.getState();
  const view = new RegionView(viewer, options.through ?? tool.through);
  const stroke = new Stroke(store, targetsIn(viewer), options.mode ?? tool.mode);
  return stroke.only((model) => view.find(model, region));
}

export function exportMarks(store: ViewerStore, id: string, options: ExportOptions): Promise<Blob> {
  return inTurn(store, async () => exportModel(loadedModel(store, id), options));
}
