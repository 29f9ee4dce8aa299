import {
  LOD,
  Matrix3,
  Vector2,
  Vector3,
  type Camera,
  type Intersection,
  type Material,
  type Ray,
  type Raycaster,
} from 'three';
import { shallow } from 'zustand/vanilla/shallow';
import { IndexSet } from '../selection/index-set.ts';
import { Shading } from '../shading/shading.ts';
import { linksOf } from '../store/links.ts';
import { emptyEntry, type ObjectEntry } from '../store/object-entry.ts';
import type { ViewerStore } from '../store/viewer-state.ts';
import type { Engine } from './engine.ts';
import { followStore } from './follow-store.ts';
import { Highlight } from './highlight.ts';
import type { Hit } from './hit.ts';
import type { ModelEvents } from './model-events.ts';
import { modelHandle, type ModelHandle } from './model-handle.ts';
import { ModelPlanes } from './model-planes.ts';
import { ModelSession } from './model-session.ts';
import { MODEL_LAYER, type Stage } from './stage.ts';

/**
 * One object of the store, in the scene: it follows its entry, and passes draws and picks to an
 * engine. It is an `LOD` because three calls `update` on those with the camera of every draw.
 */
export class Model extends LOD {
  readonly objectId: string;
  readonly store: ViewerStore;
  readonly stage: Stage;
  readonly shading = new Shading();
  readonly highlight = new Highlight(this.shading);
  readonly session: ModelSession;
  readonly planes = new ModelPlanes(this, () => {
    this.engine?.configure();
    this.stage.invalidate();
  });
  readonly handle: ModelHandle = modelHandle(this);
  events: ModelEvents = {};
  /** Present while something is on show. */
  engine?: Engine;
  ownMaterial?: Material;
  /** Rises whenever the engine changes what it shows. */
  revision = 0;
  /** The settings that a frame was last asked for, without the engine's slow ones. */
  #quickSettings: unknown[] = [];

  constructor(objectId: string, store: ViewerStore, stage: Stage) {
    super();
    // The store's records would find a member of every object under it.
    if (objectId in {}) throw new RangeError(`A model's id cannot be "${objectId}".`);
    this.name = this.objectId = objectId;
    this.store = store;
    this.stage = stage;
    this.session = new ModelSession(this);
    this.layers.enable(MODEL_LAYER);
    this.add(this.highlight);
  }

  get entry(): ObjectEntry {
    return this.store.getState().objects[this.objectId] ?? emptyEntry(this.objectId);
  }

  get selection(): IndexSet {
    return this.store.getState().selection[this.objectId] ?? IndexSet.empty;
  }

  get loadedEngine(): Engine {
    if (this.engine) return this.engine;
    throw new Error(`The model "${this.objectId}" has not loaded. Wait for its onLoad.`);
  }

  /** Joins the store and the stage. Returns how to leave them, after which it can join again. */
  connect(): () => void {
    const { store, stage, shading } = this;
    const { models } = linksOf(store);
    models.add(this);
    stage.models.add(this);
    this.session.open();
    const stops = followStore(this);
    return () => {
      for (const stop of stops) stop();
      models.delete(this);
      stage.models.delete(this);
      this.session.close();
      this.highlight.release();
      shading.dispose();
      stage.invalidate();
    };
  }

  setEngine(engine: Engine | undefined): void {
    if (this.engine) this.remove(this.engine.object);
    if (engine) this.add(engine.object);
    this.engine = engine;
    this.configure();
  }

  setOwnMaterial(material: Material | undefined): void {
    if (material === this.ownMaterial) return;
    this.ownMaterial = material;
    this.configure();
  }

  configure(): void {
    const { visible = true, position = [0, 0, 0], rotation = [0, 0, 0], scale = 1 } = this.entry;
    this.#quickSettings = this.session.settingValues(this.engine?.slowSettings);
    this.visible = visible;
    this.position.fromArray(position);
    this.rotation.fromArray(rotation);
    this.scale.fromArray(typeof scale === 'number' ? [scale, scale, scale] : scale);
    this.shading.setMaterial(this.entry.material, this.entry.selectionColor);
    this.engine?.configure();
    this.changed();
  }

  /** What the engine shows may be different now. */
  changed(): void {
    this.revision++;
    this.showHover();
    this.stage.invalidate();
    for (const watcher of linksOf(this.store).modelWatchers) watcher();
  }

  showHover(): void {
    const { hover } = this.store.getState();
    const shape = hover?.objectId === this.objectId && !hover.cap && this.engine?.shape(hover);
    this.highlight.show(shape || null, this.stage.keepsPicture, this.entry.hoverColor);
  }

  override update(camera: Camera): void {
    const { engine, stage } = this;
    if (!engine) return;
    this.planes.followTransform();
    const fileToView = camera.matrixWorldInverse.clone().multiply(this.matrixWorld);
    engine.prepare({ ...stage.pass, camera, fileToView });
    engine.object.updateMatrixWorld();
    engine.object.traverse((object) => object.layers.enable(MODEL_LAYER));
    this.shading.prepare(stage.scene, camera, this.planes.inWorld);
    if (!stage.keepsPicture)
      this.highlight.testAgainst(new Vector2(stage.pass.width, stage.pass.height));
  }

  /** The nearest element drawn within `far` along a ray in world coordinates. */
  pick(ray: Ray, far: number): Hit | null {
    this.updateWorldMatrix(true, false);
    if (!this.engine || this.matrixWorld.determinant() === 0) return null;
    this.planes.followTransform();
    const toFile = this.matrixWorld.clone().invert();
    const stretch = ray.direction.clone().applyMatrix3(new Matrix3().setFromMatrix4(toFile));
    const query = { ray: ray.clone().applyMatrix4(toFile), far: far * stretch.length() };
    const hit = this.engine.pick(query);
    if (!hit) return null;
    const point = new Vector3(...hit.point).applyMatrix4(this.matrixWorld);
    const normalMatrix = new Matrix3().getNormalMatrix(this.matrixWorld);
    return {
      objectId: this.objectId,
      ...hit,
      point: point.toArray(),
      normal: new Vector3(...hit.normal).applyNormalMatrix(normalMatrix).toArray(),
      distance: point.distanceTo(ray.origin),
    };
  }

  /** Serves fiber's pointer events and any other raycaster. False keeps three out of the engine. */
  override raycast(raycaster: Raycaster, intersects: Intersection[]): false {
    const hit = this.visible && this.pick(raycaster.ray, raycaster.far);
    if (hit && hit.distance >= raycaster.near) {
      const { distance, index } = hit;
      const [point, normal] = [new Vector3(...hit.point), new Vector3(...hit.normal)];
      const which = hit.kind === 'face' ? { faceIndex: index } : { index };
      intersects.push({ object: this, distance, point, normal, ...which });
    }
    return false;
  }

  /** A frame now would only repeat the old picture, unless a quick setting has changed too. */
  followSettings(): void {
    const { engine } = this;
    const quick = this.session.settingValues(engine?.slowSettings);
    if (engine && shallow(quick, this.#quickSettings)) engine.configure();
    else this.configure();
  }
}
