import type { CameraState, LightState, Vec3 } from 'facetry';
import { Matrix4, Vector3 } from 'three';

function viewToWorld({ position, target, up }: CameraState): Matrix4 {
  const eye = new Vector3(...position);
  return new Matrix4().lookAt(eye, new Vector3(...target), new Vector3(...up)).setPosition(eye);
}

function toTarget({ position, target }: CameraState): number {
  return new Vector3(...position).distanceTo(new Vector3(...target));
}

/** A warm point light in the top right of the picture, in front of what the camera looks at. */
export function newLight(camera: CameraState): LightState {
  const depth = 0.6 * toTarget(camera);
  const aside = 0.6 * depth * Math.tan((camera.fov * Math.PI) / 360);
  const inView = new Vector3(aside, aside, -depth);
  const position = inView.applyMatrix4(viewToWorld(camera)).toArray();
  return { type: 'point', position, diffuse: [0.6, 0.42, 0.24], marker: true };
}

/** The same light, where it is now, but tied to the camera or to the world. */
export function inSpace(
  light: LightState,
  space: 'world' | 'camera',
  camera: CameraState,
): LightState {
  const change = space === 'world' ? viewToWorld(camera) : viewToWorld(camera).invert();
  return light.type === 'point'
    ? { ...light, space, position: new Vector3(...light.position).applyMatrix4(change).toArray() }
    : {
        ...light,
        space,
        direction: new Vector3(...light.direction).transformDirection(change).toArray(),
      };
}

/** A light of the other type, which falls on the camera's target from the same side. */
export function otherType(light: LightState, camera: CameraState): LightState {
  const { id, ambient, diffuse, specular, space } = light;
  const kept = { id, ambient, diffuse, specular, space };
  const aim: Vec3 = space === 'camera' ? [0, 0, -toTarget(camera)] : camera.target;
  if (light.type === 'point') {
    const way = new Vector3(...aim).sub(new Vector3(...light.position)).normalize();
    return { ...kept, type: 'directional', direction: way.length() ? way.toArray() : [0, 0, -1] };
  }
  const back = new Vector3(...light.direction).setLength(-0.4 * toTarget(camera));
  return { ...kept, type: 'point', position: back.add(new Vector3(...aim)).toArray() };
}
