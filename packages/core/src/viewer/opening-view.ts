import type { Vec3 } from '@facetry/formats';
import { DEFAULT_CAMERA } from '../camera/camera-state.ts';
import { fitCamera } from '../camera/fit.ts';
import { upright, viewFrom } from '../camera/standard-views.ts';
import type { Model } from '../model/model.ts';
import { linksOf } from '../store/links.ts';
import { sceneBounds } from './scene-content.ts';
import type { Viewer } from './viewer.ts';

/** From the front, a little to the right and above. */
const OPENING_DIRECTION: Vec3 = [0.5, 0.45, 1];
/** A camera whose `up` is not one of these very arrays has been given its own. */
const FORMAT_UPS: Record<'y' | 'z', Vec3> = { y: DEFAULT_CAMERA.up, z: [0, 0, 1] };

/**
 * Fits the camera to a model that began to load in an empty viewer. A view that somebody chose is
 * kept, unless it was chosen for a model that this one replaces.
 */
export function openOn(viewer: Viewer, model: Model): void {
  const { store, options } = viewer;
  const links = linksOf(store);
  const { camera } = store.getState();
  const { fingerprint, upAxis = 'y' } = model.entry;
  const alone = [...links.models].every((it) => !it.engine || it.objectId === model.objectId);
  const replaces = alone && links.framed !== undefined && links.framed !== fingerprint;
  const bounds = sceneBounds(viewer.scene, 'models');
  if (bounds.isEmpty()) return;
  if (alone) links.framed = fingerprint;
  const automatic = camera === links.automaticCamera;
  if (!automatic && (!replaces || options.keepsView)) return;

  const ownUp = automatic && !Object.values(FORMAT_UPS).includes(camera.up);
  const up = options.up ?? (ownUp ? camera.up : FORMAT_UPS[upAxis]);
  const turned = alone ? viewFrom({ ...camera, up }, upright(OPENING_DIRECTION, up)) : camera;
  const fitted = fitCamera(turned, bounds, viewer.aspect);
  const keepsZoom = automatic && !replaces && !camera.frustum;
  links.automaticCamera = keepsZoom ? { ...fitted, zoom: camera.zoom } : fitted;
  store.setState({ camera: links.automaticCamera });
}
