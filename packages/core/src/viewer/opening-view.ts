import { Vector3 } from 'three';
import { fitCamera, OPENING_VIEWS } from '../camera/fit.ts';
import type { Model } from '../model/model.ts';
import { linksOf } from '../store/links.ts';
import { sceneBounds } from './scene-content.ts';
import type { Viewer } from './viewer.ts';

/**
 * Fits the camera to a model that began to load in an empty viewer. A view that somebody chose is
 * kept, unless it was chosen for a model that this one replaces.
 */
export function openOn(viewer: Viewer, model: Model): void {
  const { store } = viewer;
  const links = linksOf(store);
  const { camera } = store.getState();
  const { fingerprint, upAxis = 'y' } = model.entry;
  const alone = [...links.models].every((it) => !it.engine || it.objectId === model.objectId);
  const replaces = alone && links.framed !== undefined && links.framed !== fingerprint;
  const bounds = sceneBounds(viewer.scene, 'models');
  if (bounds.isEmpty()) return;
  if (alone) links.framed = fingerprint;
  if (camera !== links.automaticCamera && (!replaces || viewer.options.keepsView)) return;
  const current = new Vector3(...camera.position).sub(new Vector3(...camera.target));
  const { from, up } = alone ? OPENING_VIEWS[upAxis] : { from: current.toArray(), up: camera.up };
  const turned = { ...camera, up: viewer.options.up ?? up };
  links.automaticCamera = fitCamera(turned, bounds, viewer.aspect, new Vector3(...from));
  store.setState({ camera: links.automaticCamera });
}
