import { Box3, Camera, DoubleSide, Group, Mesh, NoBlending, type Object3D } from 'three';
import { warmUp } from '../../frame/warm-up.ts';
import type { EngineHost } from '../../model/engine.ts';
import { createPiece } from './piece.ts';
import { SURFACE_FRAGMENT, SURFACE_VERTEX } from './surface.glsl.ts';

/**
 * Readies the shader of an uncoloured mesh while the worker reads. three hands the program on to
 * the mesh's own material only if this one still lives, so it does until `signal` aborts.
 */
export function warmSurface(host: EngineHost, signal: AbortSignal): Promise<void> {
  const { renderer, scene, shading } = host;
  const attributes = { position: new Uint32Array(3), normal: new Uint32Array(2) };
  const speck = { attributes, indices: new Uint16Array(3), vertexCount: 1 };
  const { geometry } = createPiece(speck, 0, new Box3());
  const material = shading.createMaterial({
    vertexShader: SURFACE_VERTEX,
    fragmentShader: SURFACE_FRAGMENT,
    side: DoubleSide,
    blending: NoBlending,
  });
  signal.addEventListener('abort', () => {
    geometry.dispose();
    material.dispose();
  });
  // For the defines that the model's material and planes call for.
  shading.prepare(scene, new Camera(), host.clipPlanes);
  const mesh = Object.assign(new Mesh(geometry, material), { frustumCulled: false });
  return warmUp(renderer, (act) => act(lightsLike(scene).add(mesh)), signal);
}

/**
 * three keeps a program for each count of lights, even where the shader uses none of them. These are
 * not clones, which would copy a light's target and `userData` too.
 */
function lightsLike(scene: Object3D): Group {
  const group = new Group();
  scene.traverseVisible((object) => {
    if (!('isLight' in object)) return;
    const light = new (object.constructor as new () => Object3D)();
    group.add(Object.assign(light, { layers: object.layers }));
  });
  return group;
}
