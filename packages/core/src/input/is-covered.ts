import { Raycaster, Vector3, type Camera, type Object3D } from 'three';
import { Model } from '../model/model.ts';
import { traverseContent } from '../viewer/scene-content.ts';
import { blocksView, cameraRay } from './pick-scene.ts';

/** A surface this near a point is the one that it lies on. In clip space: about two pixels. */
const SLACK = 0.005;

/** Whether something opaque lies between the eye and a world point. */
export function isCovered(scene: Object3D, camera: Camera, point: Vector3): boolean {
  const { x, y, z } = point.clone().project(camera);
  const { ray } = cameraRay(camera, x, y);
  const slack = new Vector3(x, y + SLACK, z).unproject(camera).distanceTo(point);
  const far = Math.max(0, ray.origin.distanceTo(point) - slack);
  const raycaster = new Raycaster(ray.origin, ray.direction, 0, far);
  raycaster.camera = camera;
  let covered = false;
  traverseContent(scene, (object) => {
    if (covered) return;
    if (object instanceof Model) {
      covered = !object.shading.translucent && !!object.pick(ray, far);
    } else {
      covered = blocksView(object) && raycaster.intersectObject(object, false).length > 0;
    }
  });
  return covered;
}
