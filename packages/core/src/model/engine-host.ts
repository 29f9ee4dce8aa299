import { remapMarks } from '../store/move-marks.ts';
import { requestSettings } from '../store/requests.ts';
import type { EngineHost } from './engine.ts';
import type { Model } from './model.ts';
import { toError } from './to-error.ts';

/** Once `signal` aborts, a late word from the engine changes nothing. */
export function engineHost(
  model: Model,
  signal: AbortSignal,
  told: Pick<EngineHost, 'report' | 'complain'>,
): EngineHost {
  const { store, stage, objectId: id } = model;
  const live =
    <T>(act: (value: T) => void) =>
    (value: T): void => {
      if (!signal.aborted) act(value);
    };
  const complain = live((error: unknown) => told.complain(toError(error)));
  return {
    shading: model.shading,
    get renderer() {
      return stage.renderer;
    },
    scene: stage.scene,
    get settings() {
      return model.entry;
    },
    get ownMaterial() {
      return model.ownMaterial;
    },
    get clipPlanes() {
      return model.planes.inFile;
    },
    get drafts() {
      return !stage.exact;
    },
    get selection() {
      return model.selection;
    },
    invalidate: live<void>(() => model.changed()),
    track(work) {
      const reported = work.catch(complain);
      if (!signal.aborted) stage.track(reported);
    },
    report: live(told.report),
    request: live((patch) => requestSettings(store, id, patch)),
    remap: live((move) => remapMarks(store, id, move)),
    complain,
  };
}
