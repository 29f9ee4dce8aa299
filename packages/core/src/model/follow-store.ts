import { IndexSet } from '../selection/index-set.ts';
import { watch } from '../store/watch.ts';
import type { Model } from './model.ts';

/** Passes each change of the store that concerns a model on to it. Returns how to stop. */
export function followStore(model: Model): (() => void)[] {
  const { store, stage, objectId: id, shading } = model;
  return [
    watch(
      store,
      ({ clipPlanes }) => clipPlanes,
      (planes) => model.planes.set(planes),
    ),
    watch(
      store,
      () => model.session.settingValues(),
      () => model.followSettings(),
    ),
    watch(
      store,
      () => model.selection,
      (selection) => {
        shading.marks.setSelection(selection);
        model.engine?.configure();
        stage.invalidate('colors');
      },
    ),
    watch(
      store,
      ({ labels }) => labels,
      (labels) => {
        shading.marks.setLabels(
          labels.map(({ color, members }) => ({ color, members: members[id] ?? IndexSet.empty })),
        );
        stage.invalidate('colors');
      },
    ),
    watch(
      store,
      ({ hover }) => (hover?.objectId === id ? hover : null),
      () => {
        model.showHover();
        stage.invalidate('hover');
      },
    ),
  ];
}
