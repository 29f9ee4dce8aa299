import { IndexSetBuilder } from '../selection/index-set-builder.ts';
import { IndexSet } from '../selection/index-set.ts';
import type { ObjectEntry } from '../store/object-entry.ts';

/** The faces of the parts that are hidden, or that others are isolated from. */
export function hiddenFaces({ parts = [], hiddenParts, isolatedParts }: ObjectEntry): IndexSet {
  const isolating = !!isolatedParts?.length;
  const named = new Set(isolating ? isolatedParts : hiddenParts);
  const hidden = new IndexSetBuilder();
  parts.forEach(({ start, count }, part) => {
    if (named.has(part) !== isolating) hidden.addRun(start, start + count);
  });
  return hidden.blocks.length > 0 ? IndexSet.fromBlocks(hidden.blocks) : IndexSet.empty;
}
