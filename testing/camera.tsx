import { AtomCloud, type CameraState, type ModelViewerProps, type Vec3 } from 'facetry';
import type { ReactNode } from 'react';
import { Matrix4, Vector3 } from 'three';
import { expect } from 'vitest';
import type { InputStep } from './commands.ts';
import { input } from './input.ts';
import { mountViewer, type MountedViewer } from './mount-viewer.tsx';
import { FRONT, THREE_ATOMS } from './shapes.ts';

type Point = [number, number];

interface WatchedViewer extends MountedViewer {
  camera(): CameraState;
  /** Where the viewer's matrices put a point of the world, in CSS pixels. */
  project(point: Vec3): Point;
}

/** Shows children from the front. */
export async function mountFront(
  children: ReactNode,
  props?: ModelViewerProps,
): Promise<WatchedViewer> {
  const mounted = await mountViewer(children, { defaultCamera: FRONT, ...props });
  const { store, viewer, canvas } = mounted;
  const project = (point: Vec3): Point => {
    const { view, projection } = viewer.getMatrices()!;
    const toClip = new Matrix4().fromArray(projection).multiply(new Matrix4().fromArray(view));
    const { x, y } = new Vector3(...point).applyMatrix4(toClip);
    return [((1 + x) / 2) * canvas.clientWidth, ((1 - y) / 2) * canvas.clientHeight];
  };
  return { ...mounted, camera: () => store.getState().camera, project };
}

/** Shows three atoms, with the id `"it"`, from the front. */
export function mountAtoms(props?: ModelViewerProps, more?: ReactNode): Promise<WatchedViewer> {
  return mountFront([<AtomCloud key="it" id="it" data={THREE_ATOMS} />, more], props);
}

/** Matches a list of numbers that are each within `tolerance` of these. */
export function near(values: readonly number[], tolerance = 0.01): unknown[] {
  return values.map((value) => expect.closeTo(value, -Math.log10(2 * tolerance)));
}

export function dragWith(
  button: 'left' | 'right' | 'middle',
  from: Point,
  to: Point,
): Promise<void> {
  return input({ move: from }, { down: button }, { move: to, steps: 4 }, { up: button });
}

/** Moves one finger for each point. */
export function swipe(from: Point[], to: Point[]): Promise<void> {
  const moves = [0.25, 0.5, 0.75, 1, 1].map((share): InputStep => ({
    touch: 'touchMove',
    points: from.map(([x, y], i) => [x + share * (to[i][0] - x), y + share * (to[i][1] - y)]),
  }));
  return input({ touch: 'touchStart', points: from }, ...moves, { touch: 'touchEnd', points: [] });
}

/** Presses keys together. */
export function press(...keys: string[]): Promise<void> {
  const ups = keys.toReversed().map((keyUp) => ({ keyUp }));
  return input(...keys.map((keyDown) => ({ keyDown })), ...ups);
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
