import type { Vec3 } from '@facetry/formats';
import { Vector3, type Box3 } from 'three';
import { patched } from '../store/patched.ts';
import type { ViewerStore } from '../store/viewer-state.ts';
import { sceneBounds } from '../viewer/scene-content.ts';
import type { Viewer } from '../viewer/viewer.ts';
import { writeCamera } from './camera-actions.ts';
import { CameraMove, poseOf, prefersReducedMotion, type Pose } from './camera-move.ts';
import { checkCamera, type CameraState } from './camera-state.ts';
import { fitCamera } from './fit.ts';
import { viewFrom, type StandardView } from './standard-views.ts';

export interface MoveOptions {
  /** Default true. Nothing animates for a user who prefers reduced motion. */
  animate?: boolean;
}

export interface ViewOptions extends MoveOptions {
  /** Default true. False keeps the target and the distance. */
  fit?: boolean;
}

/** 16 numbers each, column by column, as WebGL and three keep them. */
export interface CameraMatrices {
  view: number[];
  projection: number[];
}

/** What a viewer's handle can do with the camera. `whenSettled` waits for each move. */
export interface CameraCommands {
  /** Moves the camera, keeping its direction, until everything shows. */
  fit(options?: MoveOptions): void;
  /** Likewise for the selection, or for everything while nothing is selected. */
  fitSelection(options?: MoveOptions): void;
  /** Looks from a side, or from a direction in the world. */
  setView(view: StandardView | Vec3, options?: ViewOptions): void;
  moveCamera(pose: Partial<Pose>, options?: MoveOptions): void;
  /** Those of the picture as it stands. Null until the viewer has started. */
  getMatrices(): CameraMatrices | null;
}

/** Leaves this much of a selection's size free on each side, to show where it is. */
const SURROUNDINGS = 0.15;

/** Viewers that share a store share its one move. */
const moves = new WeakMap<ViewerStore, CameraMove>();

/** Works out where the camera should go, and takes it there. */
export class CameraDirector {
  readonly #viewer: Viewer;
  #orders = 0;

  constructor(viewer: Viewer) {
    this.#viewer = viewer;
  }

  get moving(): boolean {
    return moves.get(this.#viewer.store)?.running ?? false;
  }

  /** What `fit` shows: the models, or the plain children where there is no model. */
  get subject(): Box3 {
    const models = sceneBounds(this.#viewer.scene, 'models');
    return models.isEmpty() ? sceneBounds(this.#viewer.scene, 'content') : models;
  }

  fit(options?: MoveOptions): void {
    const { subject } = this;
    if (!subject.isEmpty()) this.#show(this.#destination, subject, options);
  }

  fitSelection(options?: MoveOptions): void {
    const viewer = this.#viewer;
    const order = ++this.#orders;
    const show = (box: Box3): void => {
      if (order !== this.#orders || viewer.signal.aborted) return;
      if (box.isEmpty()) return this.fit(options);
      box.expandByVector(box.getSize(new Vector3()).multiplyScalar(SURROUNDINGS));
      this.#show(this.#destination, box, options);
    };
    const work = import('./selection-bounds.ts')
      .then(({ selectionBounds }) => selectionBounds([...viewer.models], viewer.signal))
      .then(show);
    viewer.track(work.catch((error: Error) => viewer.signal.aborted || viewer.fail(error)));
  }

  setView(view: StandardView | Vec3, options: ViewOptions = {}): void {
    const [turned, { subject }] = [viewFrom(this.#destination, view), this];
    // With nothing to look at yet, the model to come must still be fitted.
    if (subject.isEmpty()) writeCamera(this.#viewer.store, turned, false);
    else if (options.fit === false) this.moveCamera(poseOf(turned), options);
    else this.#show(turned, subject, options);
  }

  moveCamera(pose: Partial<Pose>, { animate = true }: MoveOptions = {}): void {
    const viewer = this.#viewer;
    const goal = checkCamera(patched<CameraState>(this.#destination, pose));
    this.#orders++;
    this.stop();
    if (animate && !prefersReducedMotion() && !viewer.signal.aborted) {
      moves.set(viewer.store, new CameraMove(viewer, goal));
    } else {
      viewer.store.getState().setCamera(poseOf(goal));
    }
  }

  stop(): void {
    moves.get(this.#viewer.store)?.stop();
    moves.delete(this.#viewer.store);
  }

  /** Where the camera is heading, so that one order can build on another. */
  get #destination(): CameraState {
    const { store } = this.#viewer;
    return { ...store.getState().camera, ...(this.moving && moves.get(store)!.goal) };
  }

  #show(camera: CameraState, box: Box3, options?: MoveOptions): void {
    const goal = fitCamera(camera, box, this.#viewer.aspect, this.subject);
    this.moveCamera(poseOf(goal), options);
  }
}
