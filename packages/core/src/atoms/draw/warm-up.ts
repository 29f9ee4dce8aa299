import { Matrix4, type WebGLRenderer } from 'three';
import { warmUp } from '../../frame/warm-up.ts';
import type { LayerMesh } from './layer-mesh.ts';
import type { Layer } from './layer.ts';
import { blankTexels } from './texel-texture.ts';

/** What is likely of the atoms to come, as far as their shader depends on it. */
export interface ShaderGuess {
  mixedRadii: boolean;
  ownColors: boolean;
}

/** Lends an unused layer an empty grid, and its mesh to `act`. */
function withEmptyMesh(layer: Layer, guess: ShaderGuess, act: (mesh: LayerMesh) => void): void {
  if (layer.geometry) return;
  const [blank, none] = [blankTexels(), new Float32Array()];
  layer.set({
    textures: { records: blank, table: blank, cells: blank, extras: blank },
    geometry: {
      shape: 'sphere',
      offset: [0, 0, 0],
      size: [1, 1, 1],
      brickCounts: [1, 1, 1],
      brickSize: 1,
      reach: 0,
      radius: 0,
      records: none,
      radii: guess.mixedRadii ? none : undefined,
      starts: new Uint32Array(2),
    },
  });
  // The layer is behind this camera, so no ray is cast.
  const toView = new Matrix4().makeTranslation(0, 0, 2);
  const projection = new Matrix4().makePerspective(-1, 1, 1, -1, 1, 2);
  const sight = { toView, projection, reversed: false, width: 1, height: 1, from: 0, to: 1 };
  const mesh = layer.aim('rays', sight);
  mesh.define({ RGB: guess.ownColors });
  act(mesh);
  layer.set(undefined);
  blank.dispose();
}

/** Readies a layer's shader while its atoms are on their way. */
export function warmLayer(
  layer: Layer,
  renderer: WebGLRenderer,
  guess: ShaderGuess,
  signal: AbortSignal,
): Promise<void> {
  return warmUp(renderer, (act) => withEmptyMesh(layer, guess, act), signal);
}
