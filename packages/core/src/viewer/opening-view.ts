import type { Vec3 } from '@facetry/formats';
import { DEFAULT_CAMERA } from '../camera/camera-state.ts';
import { fitCamera } from '../camera/fit.ts';
import { upright, viewFrom } from '../camera/standard-views.ts';
import { subjectOf } from '../camera/subject.ts';
import { Model } from '../model/model.ts';
import { linksOf } from '../store/links.ts';
import { sceneBounds, traverseContent } from './scene-content.ts';
import type { Viewer } from './viewer.ts';

/** From the front, a little to the right and above. */
const OPENING_DIRECTION: Vec3 = [0.5, 0.45, 1];
/** A camera whose `up` is not one of these very arrays has been given its own. */
const FORMAT_UPS: Record<'y' | 'z', Vec3> = { y: DEFAULT_CAMERA.up, z: [0, 0, 1] };

const waiting = new WeakSet<Viewer>();

/** The store tells of a model's own `visible`, and only a frame of that of a group around it. */
function openOnceShown(viewer: Viewer): void {
  if (waiting.has(viewer) || viewer.signal.aborted) return;
  const lists = [linksOf(viewer.store).modelWatchers, viewer.afterFrame];
  const stop = (): void => {
    for (const list of lists) list.delete(check);
    viewer.signal.removeEventListener('abort', stop);
    waiting.delete(viewer);
  };
  const check = (): void => {
    const shown: Model[] = [];
    traverseContent(viewer.scene, (object) => {
      if (object instanceof Model && object.engine?.bounds.isEmpty() === false) shown.push(object);
    });
    // A model under a transform that is not finite has no bounds yet.
    if (shown.length === 0 || sceneBounds(viewer.scene, 'models').isEmpty()) return;
    stop();
    openOn(viewer, shown[0]);
  };
  for (const list of lists) list.add(check);
  viewer.signal.addEventListener('abort', stop);
  waiting.add(viewer);
}

/**
 * Fits the camera to a model that began to load in an empty viewer, or to the first that shows.
 * A view that somebody chose is kept, unless it was chosen for a model that this one replaces.
 */
export function openOn(viewer: Viewer, model: Model): void {
  const { store, options } = viewer;
  const links = linksOf(store);
  const { camera } = store.getState();
  const { fingerprint, upAxis = 'y' } = model.entry;
  const alone = [...links.models].every((it) => !it.engine || it.objectId === model.objectId);
  const replaces = alone && links.framed !== undefined && links.framed !== fingerprint;
  if (sceneBounds(viewer.scene, 'models').isEmpty()) return openOnceShown(viewer);
  if (alone) links.framed = fingerprint;
  const automatic = camera === links.automaticCamera;
  if (!automatic && (!replaces || options.keepsView)) return;

  const ownUp = automatic && !Object.values(FORMAT_UPS).includes(camera.up);
  const up = options.up ?? (ownUp ? camera.up : FORMAT_UPS[upAxis]);
  const view = links.openingView ?? upright(OPENING_DIRECTION, up);
  const turned = alone ? viewFrom({ ...camera, up }, view) : camera;
  const fitted = fitCamera(turned, subjectOf(viewer.scene), viewer.aspect);
  const keepsZoom = automatic && !replaces && !camera.frustum;
  links.automaticCamera = keepsZoom ? { ...fitted, zoom: camera.zoom } : fitted;
  store.setState({ camera: links.automaticCamera });
}
