import type { MeshData } from '@facetry/formats';
import {
  Color,
  DoubleSide,
  FrontSide,
  NoBlending,
  NormalBlending,
  Vector2,
  Vector3,
  type ShaderMaterial,
  type Texture,
} from 'three';
import type { EngineHost } from '../../model/engine.ts';
import { toColor } from '../../shading/color.ts';
import { setDefine } from '../../shading/shading.ts';
import type { Layout } from '../build/mesh-index.ts';
import type { Sides } from '../drawn-sides.ts';
import { BatchLook } from './batch-look.ts';
import { ColorBy } from './color-by.ts';
import { HiddenParts } from './hidden-parts.ts';
import { MapTextures, nameOfMap, type MapSource } from './map-textures.ts';
import { SURFACE_FRAGMENT, SURFACE_VERTEX } from './surface.glsl.ts';

/** `plain` and `marked` draw faces, without and with their marks; `marks` draws only faces that have one. */
export type Role = 'plain' | 'marked' | 'marks' | 'lines';

export type SurfaceUniforms = SurfaceMaterials['uniforms'];

const DEFAULT_EDGE_COLOR = '#1c2430';

/** The materials of a mesh: one for each batch and role, made on first use and kept true to the settings. */
export class SurfaceMaterials {
  readonly uniforms = {
    backColor: { value: new Color() },
    edgeColor: { value: new Color() },
    clockwise: { value: false },
    lineSides: { value: [1, 1] },
    palette: { value: null as Texture | null },
    values: { value: null as Texture | null },
    valueScale: { value: new Vector2() },
    valueAxis: { value: new Vector3() },
  };
  readonly looks: BatchLook[];
  readonly hidden: HiddenParts;
  readonly colorBy: ColorBy;
  /** About the file's images that could not be decoded. */
  readonly warnings: string[] = [];
  readonly #host: EngineHost;
  readonly #textures = new MapTextures();
  readonly #made: Partial<Record<Role, ShaderMaterial>>[];
  readonly #fresh = new Set<ShaderMaterial>();
  #disposed = false;

  constructor(host: EngineHost, mesh: MeshData, layout: Layout) {
    this.#host = host;
    this.looks = layout.materials.map((m) => new BatchLook(mesh, mesh.materials?.[m]));
    this.hidden = new HiddenParts(mesh.parts?.length ?? 0);
    this.colorBy = new ColorBy(host, { mesh, layout }, this.uniforms, () => this.#refresh());
    this.#made = this.looks.map(() => ({}));
  }

  /** Whether nothing shows through any face. */
  get opaque(): boolean {
    return this.looks.every(({ uniforms, defines }) => !uniforms.blended.value && !defines.CUTOUT);
  }

  /** Resolves when the maps and values that the settings name are in place. */
  async configure(): Promise<void> {
    const { settings, shading } = this.#host;
    const { material = {} } = settings;
    const sources = new Set(this.looks.flatMap((look) => look.sources(material)));
    const decoding = this.#textures.keep(sources, (source, cause) =>
      this.#mapFailed(source, cause),
    );
    for (const look of this.looks) look.update(material, shading, this.#textures);
    toColor(settings.backColor ?? 'black', this.uniforms.backColor.value);
    toColor(settings.edgeColor ?? DEFAULT_EDGE_COLOR, this.uniforms.edgeColor.value);
    this.uniforms.clockwise.value = settings.winding === 'cw';
    this.hidden.update(settings);
    this.#fresh.clear();
    const work = [this.colorBy.update()];
    if (decoding.length > 0) {
      work.push(Promise.all(decoding).then(() => this.#refresh()));
      this.#host.track(work[1]);
    }
    await Promise.all(work);
  }

  get(batch: number, role: Role, sides: Sides): ShaderMaterial {
    const look = this.looks[batch];
    const material = (this.#made[batch][role] ??= this.#host.shading.createMaterial({
      uniforms: {
        ...this.uniforms,
        ...look.uniforms,
        ...look.mapUniforms,
        hiddenParts: this.hidden.uniform,
      },
      vertexShader: SURFACE_VERTEX,
      fragmentShader: SURFACE_FRAGMENT,
      wireframe: role === 'lines',
      forceSinglePass: true,
    }));
    if (!this.#fresh.has(material)) this.#define(material, look, role);
    this.#fresh.add(material);
    // These are only state. With `NoBlending` for what is opaque, three picks one program for both.
    const blended = look.uniforms.blended.value && role !== 'lines';
    material.transparent = blended;
    material.depthWrite = !blended;
    material.blending = blended ? NormalBlending : NoBlending;
    material.side = sides.clockwise && sides.counterClockwise && !blended ? DoubleSide : FrontSide;
    this.uniforms.lineSides.value = [+sides.counterClockwise, +sides.clockwise];
    return material;
  }

  dispose(): void {
    this.#disposed = true;
    for (const made of this.#made) for (const material of Object.values(made)) material.dispose();
    this.#textures.dispose();
    this.colorBy.dispose();
    this.hidden.dispose();
  }

  #define(material: ShaderMaterial, look: BatchLook, role: Role): void {
    const { normals, backColor, wireframe, featureEdges, edgeColor } = this.#host.settings;
    const lines = role === 'lines';
    const defines: Record<string, boolean> = {
      ...look.defines,
      FACE_VALUES: false,
      VERTEX_VALUES: false,
      AXIS_VALUES: false,
      ...(this.colorBy.define && { [this.colorBy.define]: true }),
      FLAT: normals === 'flat' && !lines,
      BACK_COLOR: backColor !== undefined && !lines,
      HIDDEN_PARTS: !!this.hidden.flags,
      MARKS: role === 'marked' || role === 'marks',
      MARKS_ONLY: role === 'marks',
      LINES: lines,
      EDGE_COLOR: lines && (wireframe !== 'only' || edgeColor !== undefined),
    };
    for (const [name, on] of Object.entries(defines)) setDefine(material, name, on);
    // Faces make way for lines, and marks come forward from the caller's own material.
    const offset = role === 'marks' && !wireframe ? -1 : +!!(wireframe || featureEdges);
    material.polygonOffset = offset !== 0;
    material.polygonOffsetFactor = Math.max(offset, 0);
    material.polygonOffsetUnits = offset < 0 ? -8 : 2;
  }

  #refresh(): void {
    if (this.#disposed) return;
    void this.configure();
    this.#host.invalidate();
  }

  #mapFailed(source: MapSource, cause: Error): void {
    const message = `The texture ${nameOfMap(source)} could not be read: ${cause.message}`;
    const callers = Object.values(this.#host.settings.material ?? {}).includes(source);
    if (callers) this.#host.complain(new Error(message, { cause }));
    else this.warnings.push(message);
  }
}
