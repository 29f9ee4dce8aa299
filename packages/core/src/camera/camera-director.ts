import type { Vec3 } from '@facetry/formats';
import { Vector3, type Box3 } from 'three';
import { linksOf } from '../store/links.ts';
import { patched } from '../store/patched.ts';
import type { ViewerStore } from '../store/viewer-state.ts';
import type { Viewer } from '../viewer/viewer.ts';
import { writeCamera } from './camera-actions.ts';
import { CameraMove, poseOf, prefersReducedMotion, type Pose } from './camera-move.ts';
import { checkCamera, type CameraState } from './camera-state.ts';
import { fitCamera, type Subject } from './fit.ts';
import { viewFrom, type StandardView } from './standard-views.ts';
import { subjectOf } from './subject.ts';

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

  fit(options?: MoveOptions): void {
    const subject = subjectOf(this.#viewer.scene);
    if (!subject.box.isEmpty()) this.#show(this.#destination, subject, options);
  }

  fitSelection(options?: MoveOptions): void {
    const viewer = this.#viewer;
    const order = ++this.#orders;
    const show = (box: Box3): void => {
      if (order !== this.#orders || viewer.signal.aborted) return;
      if (box.isEmpty()) return this.fit(options);
      box.expandByVector(box.getSize(new Vector3()).multiplyScalar(SURROUNDINGS));
      this.#show(this.#destination, { box }, options);
    };
    const work = import('./selection-bounds.ts')
      .then(({ selectionBounds }) => selectionBounds([...viewer.models], viewer.signal))
      .then(show);
    viewer.track(work.catch((error: Error) => viewer.signal.aborted || viewer.fail(error)));
  }

  setView(view: StandardView | Vec3, options: ViewOptions = {}): void {
    const { store, scene } = this.#viewer;
    const [turned, subject] = [viewFrom(this.#destination, view), subjectOf(scene)];
    if (subject.box.isEmpty()) {
      // The model to come must still be fitted, and it will tell which way is up.
      linksOf(store).openingView = view;
      writeCamera(store, turned, false);
    } else if (options.fit === false) this.moveCamera(poseOf(turned), options);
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

  #show(camera: CameraState, subject: Subject, options?: MoveOptions): void {
    const { aspect, scene } = this.#viewer;
    const goal = fitCamera(camera, subject, aspect, subjectOf(scene).box);
    this.moveCamera(poseOf(goal), options);
  }
}
