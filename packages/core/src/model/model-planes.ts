import { Matrix4, Plane, Vector3, type Object3D } from 'three';
import type { ClipPlane } from '../store/viewer-state.ts';

export function toPlane({ normal, constant }: ClipPlane): Plane {
  return new Plane(new Vector3(...normal), constant).normalize();
}

/** The store's clip planes as one model needs them. */
export class ModelPlanes {
  inWorld: readonly Plane[] = [];
  /** Keeps its identity until the planes or the model move. */
  inFile: readonly Plane[] = [];
  readonly #model: Object3D;
  readonly #changed: () => void;
  readonly #madeFor = new Matrix4();

  constructor(model: Object3D, changed: () => void) {
    this.#model = model;
    this.#changed = changed;
  }

  set(planes: readonly ClipPlane[]): void {
    this.inWorld = planes.map(toPlane);
    this.#localize();
  }

  followTransform(): void {
    const moved = !this.#madeFor.equals(this.#model.matrixWorld);
    if (moved && this.inWorld.length > 0) this.#localize();
  }

  #localize(): void {
    this.#model.updateWorldMatrix(true, false);
    const toFile = this.#madeFor.copy(this.#model.matrixWorld).clone().invert();
    this.inFile = this.inWorld.map((plane) => plane.clone().applyMatrix4(toFile));
    this.#changed();
  }
}
