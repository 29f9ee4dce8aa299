import { DRAG_TOOLS, GROUPS, isOneOf, type ToolName } from '../store/tool-state.ts';
import { watch } from '../store/watch.ts';
import type { Viewer } from '../viewer/viewer.ts';
import { targetsIn } from './targets.ts';
import { workbenchOf, type ToolCalls, type Workbench } from './workbench.ts';

async function warm(bench: Workbench, calls: ToolCalls, tool: ToolName): Promise<void> {
  if (isOneOf(DRAG_TOOLS, tool)) {
    await bench.holdDrawn();
    await calls.warm('regions');
  } else if (bench.isMesh && (tool === 'fill' || tool === 'part')) {
    await bench.holdGeometry();
    await calls.warm(tool);
  }
}

/** While a selection tool is in hand, the worker indexes each model ahead of the first stroke. */
export function keepWarm(viewer: Viewer, tool: ToolName, signal: AbortSignal): void {
  if (!isOneOf([...DRAG_TOOLS, ...GROUPS], tool)) return;
  const held = new Map<Workbench, () => void>();
  const hold = (benches: Workbench[]): void => {
    for (const [bench, release] of held) {
      if (!benches.includes(bench) && held.delete(bench)) release();
    }
    for (const bench of benches.filter((it) => !held.has(it))) {
      held.set(bench, bench.retain());
      // A stroke would fail in the same way, and say so.
      viewer.track(bench.run((calls) => warm(bench, calls, tool)).catch(() => {}));
    }
  };
  const stop = watch(
    viewer.store,
    ({ objects }) => objects,
    () => hold(targetsIn(viewer).map(workbenchOf)),
  );
  signal.addEventListener('abort', () => {
    stop();
    hold([]);
  });
}
