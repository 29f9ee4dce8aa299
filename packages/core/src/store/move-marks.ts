import type { Anchor, Measurement } from '../measure/measurement.ts';
import { IndexSet } from '../selection/index-set.ts';
import type { Marks } from './history.ts';
import { linksOf } from './links.ts';
import { requestMarks } from './requests.ts';
import { currentMarks } from './selection-actions.ts';
import type { Label, Selection, ViewerStore } from './viewer-state.ts';

/** Takes rows to where their elements are now. */
export type Move = (rows: IndexSet) => IndexSet;

/** Keeps the list's identity where no item changes. An item that becomes undefined is dropped. */
function mapList<T>(list: readonly T[], change: (item: T) => T | undefined): readonly T[] {
  const changed = list.map(change);
  if (changed.every((item, n) => item === list[n])) return list;
  return changed.filter((item) => item !== undefined);
}

function once<In, Out>(compute: (value: In) => Out): (value: In) => Out {
  const known = new Map<In, Out>();
  return (value) => (known.has(value) ? known : known.set(value, compute(value))).get(value)!;
}

export function isOn(id: string, { anchors }: Measurement): boolean {
  return anchors.some((anchor) => anchor.objectId === id);
}

/** Undo steps share their sets and lists, so each is moved once and stays shared. */
function markMover(
  id: string,
  move: Move,
  moveMeasurement: (measurement: Measurement) => Measurement | undefined,
): (marks: Marks) => Marks {
  const moveOnce = once(move);
  const moveSets = (sets: Selection): Selection => {
    const rows = sets[id]?.size ? moveOnce(sets[id]) : sets[id];
    return rows === sets[id] ? sets : { ...sets, [id]: rows };
  };
  const moveLabel = (label: Label): Label => {
    const members = moveSets(label.members);
    return members === label.members ? label : { ...label, members };
  };
  const moveLabels = once((labels: Marks['labels']) => mapList(labels, moveLabel));
  const moveMeasurements = once((list: Marks['measurements']) => mapList(list, moveMeasurement));
  return ({ selection, labels, measurements }) => ({
    selection: moveSets(selection),
    labels: moveLabels(labels),
    measurements: moveMeasurements(measurements),
  });
}

/** Makes a function that takes away every mark on an object. */
export function markRemover(id: string): (marks: Marks) => Marks {
  return markMover(
    id,
    () => IndexSet.empty,
    (measurement) => (isOn(id, measurement) ? undefined : measurement),
  );
}

/** Makes a function that takes anchors along with their elements, or gives nothing if one has gone. */
export function anchorMover(
  id: string,
  move: Move,
): (anchors: readonly Anchor[]) => readonly Anchor[] | undefined {
  const moveIndex = once(
    (index: number): number | undefined => [...move(IndexSet.from([index]))][0],
  );
  return (anchors) => {
    const moved = mapList(anchors, (anchor) => {
      if (anchor.objectId !== id || anchor.index === undefined) return anchor;
      const index = moveIndex(anchor.index);
      if (index === undefined) return undefined;
      return index === anchor.index ? anchor : { ...anchor, index };
    });
    return moved.length < anchors.length ? undefined : moved;
  };
}

/** An object's elements moved to other rows: its marks and undo steps go with them. */
export function remapMarks(store: ViewerStore, id: string, move: Move): void {
  const { history, awaited, rowFollowers } = linksOf(store);
  for (const follow of rowFollowers) follow(id, move);
  const moveAnchors = anchorMover(id, move);
  const moveMarks = markMover(id, move, (measurement) => {
    const anchors = moveAnchors(measurement.anchors);
    return anchors === measurement.anchors ? measurement : anchors && { ...measurement, anchors };
  });
  // What waits for a frame already counts in the rows of that one.
  const { frame, overShown } = awaited.get(id) ?? {};
  if (frame === undefined || overShown) history.rewrite(moveMarks);
  if (frame === undefined) requestMarks(store, moveMarks(currentMarks(store)));
}
