import { hiddenPartFlags } from '../mesh/mesh-settings.ts';
import { IndexSetBuilder } from '../selection/index-set-builder.ts';
import { IndexSet } from '../selection/index-set.ts';
import type { ObjectEntry } from '../store/object-entry.ts';

/** The faces of the parts that are hidden, or that others are isolated from. */
export function hiddenFaces(entry: ObjectEntry): IndexSet {
  const parts = entry.parts ?? [];
  const hidden = new IndexSetBuilder();
  hiddenPartFlags(entry, parts.length).forEach((flag, n) => {
    if (flag) hidden.addRun(parts[n].start, parts[n].start + parts[n].count);
  });
  return hidden.blocks.length > 0 ? IndexSet.fromBlocks(hidden.blocks) : IndexSet.empty;
}
