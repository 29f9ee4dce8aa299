import type { Vec3 } from '@facetry/formats';
import { Vector3, type Camera, type Object3D } from 'three';
import { isCovered } from '../input/is-covered.ts';
import { cameraRay } from '../input/pick-scene.ts';
import type { Hit } from '../model/hit.ts';
import type { Model } from '../model/model.ts';
import type { Stage } from '../model/stage.ts';
import { locate, toWorld } from './locate.ts';

const RING_POINTS = 8;

export interface AnnotationTarget {
  /** The model's id. Default: the model that the annotation is a child of. */
  object?: string;
  /** The face or the atom at whose centre it sits. */
  index?: number;
  /** In the model's file coordinates, or without a model in the parent's. Wins over `index`. */
  point?: Vec3;
  /** Which copy of the cell holds the atom, in a supercell. */
  image?: Vec3;
}

export interface AnnotationPlace {
  /** Shares of the picture's sides, from its top left. */
  x: number;
  y: number;
  /** From 0 at the near plane to 1 at the far one. */
  depth: number;
  /** Whether it is behind something, or cut away. */
  hidden: boolean;
}

function modelOf(stage: Stage, holder: Object3D, id: string | undefined): Model | undefined {
  const models = [...stage.models];
  if (id !== undefined) return models.find((model) => model.objectId === id);
  for (let parent = holder.parent; parent; parent = parent.parent) {
    if (models.includes(parent as Model)) return parent as Model;
  }
  return undefined;
}

/** An atom may show although its neighbours cover its centre, so a ring around that is tried too. */
function elementShows(
  model: Model,
  camera: Camera,
  centre: Vector3,
  element: Pick<Hit, 'index' | 'image'>,
): boolean {
  const shape = model.engine!.shape(element)!;
  const radius = 'radius' in shape ? shape.radius * model.matrixWorld.getMaxScaleOnAxis() : 0;
  const ring = Array.from({ length: radius > 0 ? RING_POINTS : 0 }, (_, n) => {
    const angle = (2 * Math.PI * n) / RING_POINTS;
    const outward = new Vector3(Math.cos(angle), Math.sin(angle), 0).transformDirection(
      camera.matrixWorld,
    );
    return centre.clone().addScaledVector(outward, 0.7 * radius);
  });
  return [centre, ...ring].some((point) => {
    const { x, y } = point.clone().project(camera);
    const { ray, far } = cameraRay(camera, x, y);
    const hit = model.pick(ray, far);
    if (!hit || hit.cap || hit.index !== element.index) return false;
    return !isCovered(model.stage.scene, camera, new Vector3(...hit.point));
  });
}

/** Where an annotation shows now. Null if it is out of the picture, or what it names is not there. */
export function placeAnnotation(
  { stage, camera, holder }: { stage: Stage; camera: Camera; holder: Object3D },
  target: AnnotationTarget,
): AnnotationPlace | null {
  const { object, index, point } = target;
  const model = modelOf(stage, holder, object);
  if (model ? !model.visible || !model.engine : object !== undefined || !point) return null;
  const local = model ? locate(model, target) : new Vector3(...point!);
  if (!local) return null;
  const world = model ? toWorld(model, local) : holder.localToWorld(local.clone());
  const { x, y, z } = world.clone().project(camera);
  const behind = world.clone().applyMatrix4(camera.matrixWorldInverse).z >= 0;
  if (behind || Math.abs(x) > 1 || Math.abs(y) > 1) return null;
  const cut = !!model?.planes.inFile.some((plane) => plane.distanceToPoint(local) < 0);
  const seen =
    model && !point
      ? elementShows(model, camera, world, { index: index!, image: target.image })
      : !isCovered(stage.scene, camera, world);
  const hidden = cut || !seen;
  return { x: (x + 1) / 2, y: (1 - y) / 2, depth: Math.min(1, Math.max(0, (z + 1) / 2)), hidden };
}
