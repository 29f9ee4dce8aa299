import type { Matrix4 } from 'three';
import { blocksView } from '../input/pick-scene.ts';
import { drawnSides } from '../mesh/drawn-sides.ts';
import { Model } from '../model/model.ts';
import { IndexSet } from '../selection/index-set.ts';
import { traverseContent } from '../viewer/scene-content.ts';
import type { Viewer } from '../viewer/viewer.ts';
import { projectionOf } from '../raster/projection.ts';
import type { SceneDepth } from '../raster/depth-buffer.ts';
import type { Region } from './region/pixel-region.ts';
import { readSceneDepth } from './scene-depth.ts';
import { workbenchOf } from './workbench.ts';

/** A model settles what it hides of itself. Caps and other objects need the drawn depth. */
function needsSceneDepth({ scene, store }: Viewer): boolean {
  const { clipPlanes } = store.getState();
  let covers = 0;
  traverseContent(scene, (object) => {
    if (!(object instanceof Model)) covers += +blocksView(object);
    else if (object.engine) covers += clipPlanes.length > 0 && !object.engine.spheres ? 2 : 1;
  });
  return covers > 1;
}

/** As `Triangles.cull`, or null where no face is drawn. */
function cullOf({ entry: settings, ownMaterial, matrixWorld }: Model): number | null {
  const { clockwise, counterClockwise } = drawnSides({
    settings,
    ownMaterial,
  });
  if (!clockwise && !counterClockwise) return null;
  return (+counterClockwise - +clockwise) * Math.sign(matrixWorld.determinant());
}

/** A viewer's picture at one moment, from which regions are selected. */
export class RegionView {
  readonly #through: boolean;
  readonly #width: number;
  readonly #height: number;
  readonly #projection: Matrix4;
  readonly #toView: Matrix4;
  readonly #sceneDepth?: Promise<SceneDepth>;

  constructor(viewer: Viewer, through: boolean) {
    const { camera, canvas } = viewer;
    this.#through = through;
    this.#width = canvas.clientWidth;
    this.#height = canvas.clientHeight;
    this.#projection = camera.projectionMatrix.clone();
    this.#toView = camera.matrixWorldInverse.clone();
    if (through || this.#width * this.#height === 0 || !needsSceneDepth(viewer)) return;
    this.#sceneDepth = readSceneDepth(viewer, this.#width, this.#height);
    // A stroke that is cancelled never asks for it.
    this.#sceneDepth.catch(() => {});
  }

  /** Whether the viewer still shows this view. */
  matches({ camera }: Viewer): boolean {
    return (
      camera.matrixWorldInverse.equals(this.#toView) &&
      camera.projectionMatrix.equals(this.#projection)
    );
  }

  find(model: Model, region: Region): Promise<IndexSet> {
    const bench = workbenchOf(model);
    const [through, width, height, depth] = [
      this.#through,
      this.#width,
      this.#height,
      this.#sceneDepth,
    ];
    return bench.run(async (calls) => {
      const toWorld = await bench.holdDrawn();
      const cull = bench.isMesh ? cullOf(model) : 0;
      if (cull === null || toWorld.determinant() === 0) return IndexSet.empty;
      if (depth) await bench.hold('scene', [depth], () => depth);
      const toView = this.#toView.clone().multiply(toWorld);
      const projection = projectionOf(toView, this.#projection, width, height);
      const job = { region, width, height, projection, through, cull, covered: !!depth };
      return IndexSet.fromBlocks(await calls.region(job));
    });
  }
}
