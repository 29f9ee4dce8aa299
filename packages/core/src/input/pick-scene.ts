import { Ray, Raycaster, Vector3, type Camera, type Mesh, type Object3D } from 'three';
import type { Hit } from '../model/hit.ts';
import { Model } from '../model/model.ts';
import { traverseContent } from '../viewer/scene-content.ts';

export interface ModelHit {
  model: Model;
  hit: Hit;
}

/** The ray through a point in clip space, from the near plane, and its length to the far one. */
export function cameraRay(camera: Camera, x: number, y: number): { ray: Ray; far: number } {
  const [start, end] = [-1, 1].map((z) => new Vector3(x, y, z).unproject(camera));
  const far = start.distanceTo(end);
  return { ray: new Ray(start, end.sub(start).normalize()), far };
}

/** Whether a plain three object hides what is behind it. */
export function blocksView(object: Object3D): boolean {
  if (!('isMesh' in object)) return false;
  return [(object as Mesh).material]
    .flat()
    .some((it) => it.visible && it.depthWrite && it.colorWrite && !it.transparent);
}

/** The element seen at a point in clip space: the nearest one, unless a plain child covers it. */
export function pickScene(scene: Object3D, camera: Camera, x: number, y: number): ModelHit | null {
  const { ray, far } = cameraRay(camera, x, y);
  const blockers: Object3D[] = [];
  let nearest: ModelHit | null = null;
  traverseContent(scene, (object) => {
    if (object instanceof Model && object.entry.pickable !== false) {
      const hit = object.pick(ray, nearest?.hit.distance ?? far);
      if (hit) nearest = { model: object, hit };
    } else if (object instanceof Model || blocksView(object)) {
      blockers.push(object);
    }
  });
  const found = nearest as ModelHit | null;
  if (!found) return null;
  const raycaster = new Raycaster(ray.origin, ray.direction, 0, found.hit.distance * (1 - 1e-6));
  raycaster.camera = camera;
  const opaque = blockers.filter((it) => !(it instanceof Model && it.shading.translucent));
  return raycaster.intersectObjects(opaque, false).length > 0 ? null : found;
}
