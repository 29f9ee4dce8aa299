import type { DrawView, EngineHost } from '../../model/engine.ts';
import { afterNextFrame } from '../after-next-frame.ts';
import { LEVELS_FROM } from '../build/regions.ts';
import type { DetailTree } from '../draw/detail-tree.ts';

/** From this many faces, levels are made before any frame has asked for one. */
const IN_ADVANCE_FROM = 100_000;

const started = new WeakSet<DetailTree>();

/** Starts the simplifier if this draw shows that levels will be of use. A host canvas never does. */
export function startLevels(
  details: DetailTree,
  view: DrawView,
  host: EngineHost,
  warnings: string[],
): void {
  const { faceCount, signal } = details;
  const wanted = view.pixelError > 0 || (host.drafts && faceCount >= IN_ADVANCE_FROM);
  if (!wanted || faceCount < LEVELS_FROM || started.has(details)) return;
  started.add(details);
  const work = Promise.all([import('./make-levels.ts'), afterNextFrame(host)]).then(
    ([{ makeLevels }]) => makeLevels(details),
  );
  // The mesh is whole without levels, as under a policy that forbids WebAssembly.
  const warn = ({ message }: Error): void => {
    const warning = `Detail levels could not be made, so moving may be slow or coarse: ${message}`;
    if (!signal.aborted) host.report({ warnings: [...warnings, warning] });
  };
  host.track(work.catch(warn));
}
