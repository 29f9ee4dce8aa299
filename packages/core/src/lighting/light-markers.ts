import { Vector2, Vector3 } from 'three';
import { clipPoint } from '../input/clip-point.ts';
import { watch } from '../store/watch.ts';
import type { Viewer } from '../viewer/viewer.ts';
import type { LightState } from './light.ts';
import { MARKER_SIDE, MarkerCube } from './marker-cube.ts';

/** Shows the markers of a viewer's lights, and lets the pointer drag them across the picture. */
export class LightMarkers {
  readonly #viewer: Viewer;
  /** By the place of their lights in the store. */
  readonly #cubes: (MarkerCube | undefined)[] = [];
  /** `grip` leads from the pointer to the cube's centre, in clip space. */
  #held?: { cube: MarkerCube; pointerId: number; grip: Vector2 };
  #pointedAt = false;

  constructor(viewer: Viewer) {
    const { element, store, signal } = (this.#viewer = viewer);
    // Capturing, so that the camera and the tools never hear of a press on a marker.
    const options = { signal, capture: true };
    element.addEventListener('pointerdown', (event) => this.#down(event), options);
    element.addEventListener('pointermove', (event) => this.#move(event), options);
    element.addEventListener('lostpointercapture', (event) => this.#drop(event), options);
    const stop = watch(
      store,
      ({ lights }) => lights,
      (lights) => this.#show(lights),
    );
    signal.addEventListener('abort', () => {
      stop();
      for (const cube of this.#cubes) cube?.release();
    });
  }

  #show(lights: readonly LightState[]): void {
    const { canvas, scene } = this.#viewer;
    for (const cube of this.#cubes) cube?.show(undefined);
    lights.forEach((light, place) => {
      if (light.type !== 'point' || !light.marker) return;
      const cube = (this.#cubes[place] ??= new MarkerCube(canvas));
      cube.show(light);
      if (!cube.parent) scene.add(cube);
    });
    this.#viewer.invalidate();
  }

  #down(event: PointerEvent): void {
    const cube = event.button === 0 && !this.#held && this.#cubeAt(event);
    if (!cube) return;
    event.stopPropagation();
    const { camera, canvas, controls } = this.#viewer;
    const { x, y } = cube.placeFor(camera).project(camera);
    const grip = new Vector2(x, y).sub(this.#pointOf(event));
    this.#held = { cube, pointerId: event.pointerId, grip };
    controls.handle.enabled = false;
    canvas.setPointerCapture(event.pointerId);
  }

  #move(event: PointerEvent): void {
    const { camera, canvas, store } = this.#viewer;
    if (this.#held?.pointerId === event.pointerId && this.#held.cube.light) {
      const { cube, grip } = this.#held;
      const { x, y } = this.#pointOf(event).add(grip);
      const place = new Vector3(x, y, cube.placeFor(camera).project(camera).z).unproject(camera);
      if (cube.light!.space === 'camera') place.applyMatrix4(camera.matrixWorldInverse);
      store.getState().setLight(this.#cubes.indexOf(cube), { position: place.toArray() });
    } else if (this.#pointedAt !== (event.buttons === 0 && !!this.#cubeAt(event))) {
      this.#pointedAt = !this.#pointedAt;
      canvas.style.cursor = this.#pointedAt ? 'move' : '';
    }
  }

  #drop(event: PointerEvent): void {
    if (this.#held?.pointerId !== event.pointerId) return;
    this.#held = undefined;
    this.#viewer.controls.handle.enabled = true;
  }

  /** The nearest cube under the pointer that no model hides. */
  #cubeAt(event: PointerEvent): MarkerCube | undefined {
    const { camera, canvas } = this.#viewer;
    if (event.target !== canvas) return undefined;
    const reach = MARKER_SIDE * (event.pointerType === 'touch' ? 1.5 : 0.85);
    const half = new Vector2(canvas.clientWidth / 2, canvas.clientHeight / 2);
    const depthOf = (point: Vector3): number => -point.applyMatrix4(camera.matrixWorldInverse).z;
    const [nearest] = this.#cubes
      .flatMap((cube) => (cube?.light ? { cube, depth: depthOf(cube.placeFor(camera)) } : []))
      .filter(({ cube, depth }) => {
        const away = this.#pointOf(event).sub(cube.placeFor(camera).project(camera));
        return depth > 0 && away.multiply(half).length() <= reach;
      })
      .sort((a, b) => a.depth - b.depth);
    const hit = nearest && this.#viewer.pick(event.offsetX, event.offsetY);
    return hit && depthOf(new Vector3(...hit.point)) < nearest.depth ? undefined : nearest?.cube;
  }

  #pointOf(event: PointerEvent): Vector2 {
    return clipPoint(event, this.#viewer.canvas);
  }
}
