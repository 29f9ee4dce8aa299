import { IndexSet } from '../selection/index-set.ts';
import type { Group } from '../store/tool-state.ts';
import type { Viewer } from '../viewer/viewer.ts';
import { groupOf } from './element-sets.ts';
import { Stroke } from './stroke.ts';
import { targetsIn } from './targets.ts';
import type { Tool } from './tool.ts';

/** A click takes an element's whole group. Toggling goes by the element that was clicked. */
export function groupTool(viewer: Viewer, group: Group): Tool {
  return {
    click(found, given) {
      if (!found || found.hit.cap) return false;
      const { index } = found.hit;
      const mode = given !== 'toggle' ? given : found.model.selection.has(index) ? 'remove' : 'add';
      new Stroke(viewer.store, targetsIn(viewer), mode)
        .only(async (model) =>
          model === found.model ? groupOf(model, IndexSet.from([index]), group) : IndexSet.empty,
        )
        .catch((error: Error) => viewer.fail(error));
      return true;
    },
  };
}
