import type { MeshData } from '@facetry/formats';
import { Box3, Group, type Vector3 } from 'three';
import type {
  Content,
  DrawView,
  ElementShape,
  Engine,
  EngineHit,
  EngineHost,
  HandOver,
  PickQuery,
} from '../model/engine.ts';
import type { Input } from '../loading/open-input.ts';
import type { ModelFacts } from '../store/object-entry.ts';
import type { CallerMesh } from './caller-mesh.ts';
import { warmSurface } from './draw/warm-surface.ts';
import { cornersOf, describeFace, hasFace } from './mesh-elements.ts';
import { asPointCloud, meshFacts } from './mesh-facts.ts';
import { explainMemory, indexData, openSession, readFile } from './mesh-jobs.ts';
import { ShownMesh } from './shown-mesh.ts';

/** Its code is not part of the download for a file. */
async function callerMesh(content: Content): Promise<CallerMesh | undefined> {
  if ('input' in content) return undefined;
  const { meshFromData, meshFromGeometry } = await import('./caller-mesh.ts');
  if ('geometry' in content) return meshFromGeometry(content.geometry);
  return 'mesh' in content ? meshFromData(content.mesh) : undefined;
}

class MeshEngine implements Engine {
  readonly object = new Group();
  readonly bounds = new Box3();
  readonly #host: EngineHost;
  #mesh: MeshData = {
    positions: new Float32Array(),
    indices: new Uint32Array(),
    origin: [0, 0, 0],
    format: 'data',
    warnings: [],
  };
  #shown?: ShownMesh;

  constructor(host: EngineHost) {
    this.#host = host;
  }

  get restSamples(): number {
    const faces = this.#mesh.indices.length / 3;
    return faces > 500_000 ? 4 : faces > 50_000 ? 8 : 16;
  }

  async load(content: Content, signal: AbortSignal): Promise<ModelFacts | HandOver> {
    try {
      return await this.#load(content, signal);
    } catch (error) {
      throw explainMemory(error, 'input' in content ? content.input.name : 'the mesh');
    }
  }

  configure(): void {
    this.#shown?.configure();
  }

  prepare(view: DrawView): void {
    this.#shown?.prepare(view);
  }

  pick(query: PickQuery): EngineHit | null {
    return this.#shown?.pick(query) ?? null;
  }

  reach(direction: Vector3): number {
    return this.#shown?.reach(direction) ?? Infinity;
  }

  shape({ index }: { index: number }): ElementShape | null {
    return hasFace(this.#mesh, index) ? { corners: cornersOf(this.#mesh, index) } : null;
  }

  async describe(index: number): Promise<Record<string, number | string>> {
    return describeFace(this.#mesh, index);
  }

  async data(): Promise<MeshData> {
    return this.#mesh;
  }

  dispose(): void {
    this.#shown?.dispose();
    this.#shown = undefined;
    this.object.clear();
  }

  async #load(content: Content, signal: AbortSignal): Promise<ModelFacts | HandOver> {
    const host = this.#host;
    const given = await callerMesh(content);
    signal.throwIfAborted();
    if (given?.indices.length === 0)
      return given.positions.length > 0 ? asPointCloud(given) : meshFacts(given);
    const { input } = content as { input: Input };
    const session = openSession(given ?? input, signal);
    if (!host.ownMaterial) host.track(warmSurface(host, signal));
    const { mesh, index } = await (
      given ? indexData(given, session) : readFile(input, session)
    ).catch((error: unknown) => Promise.reject((session.close(), error)));
    signal.throwIfAborted();
    if (!index) {
      session.close();
      return asPointCloud(mesh);
    }
    const shown = (this.#shown = new ShownMesh(host, { ...index, mesh }, session));
    this.#mesh = mesh;
    this.object.add(shown.object);
    await shown.start();
    const facts = meshFacts(mesh, index.layout.box);
    this.bounds.min.fromArray(facts.bounds!.min);
    this.bounds.max.fromArray(facts.bounds!.max);
    return { ...facts, warnings: [...facts.warnings, ...shown.materials.warnings] };
  }
}

export function createMeshEngine(host: EngineHost): Engine {
  return new MeshEngine(host);
}
