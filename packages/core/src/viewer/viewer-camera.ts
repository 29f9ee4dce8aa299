import type { Camera } from 'three';
import { CameraRig } from '../camera/camera-rig.ts';
import { sceneBounds } from './scene-content.ts';
import type { ViewerHost } from './viewer-setup.ts';
import type { Viewer } from './viewer.ts';

/** Keeps fiber's default camera and the store's in step, in both directions. */
export class ViewerCamera {
  readonly #viewer: Viewer;
  readonly #rig = new CameraRig();

  constructor(viewer: Viewer) {
    this.#viewer = viewer;
  }

  /** Ours, unless a child has made its own the default. */
  get current(): Camera {
    return this.#viewer.host?.().camera ?? this.#rig.camera;
  }

  get isOwn(): boolean {
    return this.current === this.#rig.camera;
  }

  connect(host: ViewerHost): void {
    host.set({ camera: this.#rig.camera, controls: this.#viewer.controls.handle });
  }

  /** Brings the camera up to date with the store and the scene. */
  aim(): Camera {
    const { store, aspect, scene } = this.#viewer;
    const own = this.isOwn;
    const { camera, setCamera } = store.getState();
    const edits = own && this.#rig.takeEdits(camera, this.#viewer.host?.().controls);
    if (edits) setCamera(edits);
    this.#rig.update(store.getState().camera, aspect, sceneBounds(scene, 'all'));
    // The other projection is another three camera.
    if (own && !this.isOwn) this.#viewer.host?.().set({ camera: this.#rig.camera });
    return this.current;
  }
}
