import { IndexSet } from '../selection/index-set.ts';
import type { Marks } from './history.ts';
import { linksOf } from './links.ts';
import { markRemover } from './move-marks.ts';
import type { ObjectEntry } from './object-entry.ts';
import { requestMarks, requestSettings } from './requests.ts';
import { currentMarks } from './selection-actions.ts';
import { marksOn, setAside, takeBack, warnOfSetAside } from './set-aside.ts';
import type { ViewerStore } from './viewer-state.ts';

/** The right model is on show, so ask for the unit and the frame that its marks were made with. */
export function requestAwaited(store: ViewerStore, id: string): void {
  const { awaited } = linksOf(store);
  const wanted = awaited.get(id);
  if (!wanted) return;
  const { unit, frame } = wanted;
  if (unit) requestSettings(store, id, { unit });
  if (frame !== undefined) requestSettings(store, id, { frame });
  const settle = (): void => {
    const entry = store.getState().objects[id];
    const current = awaited.get(id) === wanted;
    if (current && entry && frame !== undefined && entry.shownFrame !== frame) return;
    if (current && entry) awaited.delete(id);
    stop();
  };
  const stop = store.subscribe(settle);
  settle();
}

/** A model is about to go while its marks stay, and they must not forget what their rows count. */
export function releaseMarks(store: ViewerStore, entry: ObjectEntry): void {
  const { awaited } = linksOf(store);
  const { id, unit, columns, frameCount, shownFrame } = entry;
  if (awaited.has(id) || !marksOn(currentMarks(store), id)) return;
  const rowsMove = columns.includes('id') && frameCount !== 1;
  awaited.set(id, { unit, frame: rowsMove ? shownFrame : undefined });
}

/**
 * A model with this fingerprint is now on show under `id`. Marks made on another model are set
 * aside, and any that were set aside for this one come back.
 */
export function adoptMarks(store: ViewerStore, id: string, fingerprint: string): void {
  const { markedOn, selectedAhead, awaited, history } = linksOf(store);
  const previous = markedOn.get(id) ?? fingerprint;
  const before = currentMarks(store);
  const selected = before.selection[id] ?? IndexSet.empty;
  const { selection: restored, unit, frame } = awaited.get(id) ?? {};
  // A parent that controls the selection passes a restored one back while the model loads.
  const ahead = selectedAhead.delete(id) && !restored?.equals(selected);
  const replaces = previous !== fingerprint;
  if (replaces) {
    const leaving = ahead ? { ...before, selection: {} } : before;
    const any = setAside(store, leaving, { id, fingerprint: previous, unit, frame });
    warnOfSetAside(store, id, any);
    awaited.delete(id);
  }
  markedOn.set(id, fingerprint);
  const remove = replaces ? markRemover(id) : undefined;
  const add = takeBack(store, before, { id, fingerprint });
  if (remove ?? add) {
    // No undo may put the marks of one model on another, or take away those that came back.
    const swap = (marks: Marks): Marks => {
      const cleared = remove?.(marks) ?? marks;
      return add?.(cleared) ?? cleared;
    };
    const after = swap(before);
    history.rewrite(swap);
    history.prune(after);
    requestMarks(store, ahead ? { ...after, selection: before.selection } : after);
  }
  requestAwaited(store, id);
}
