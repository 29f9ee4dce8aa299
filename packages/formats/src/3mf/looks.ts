import { weldRows } from '../analysis/weld.ts';
import { gather } from '../io/gather.ts';
import { checkLimit, LIMITS } from '../io/limits.ts';
import type { Piece } from '../mesh/assemble.ts';
import { PLAIN_GREY, srgbToLinear } from '../mesh/colors.ts';
import type { ReadContext } from '../mesh/reader.ts';
import { splitVertices } from '../mesh/split-vertices.ts';
import type { MeshImage, MeshMaterial, Vec3 } from '../types.ts';
import { ABSENT, type MeshTags } from './mesh-tags.ts';
import type { ModelObject, ModelPart } from './model-part.ts';
import type { Surface } from './property-groups.ts';
import { partKey, type Zip } from './zip.ts';

const GREY = PLAIN_GREY * 0x010101;
const WHITE = 0xffffff;
/** Marks a colour as the base material's, which vertex colours multiply and so must not repeat. */
const OF_MATERIAL = 0x1000000;

/** An object's looks, corner by corner. Colours are 0xRRGGBB. */
interface Corners {
  colors: Uint32Array;
  uvs?: Float32Array;
}

/** Turns the properties of objects into pieces with materials, colours and uvs. */
export class Looks {
  private readonly context: ReadContext;
  private readonly surfaces = new Map<Surface | undefined, number>();
  private readonly corners = new Map<Piece, Corners>();
  /** The finest detail that any colour group has given so far. */
  private colored: 'not' | 'faces' | 'corners' = 'not';

  constructor(context: ReadContext) {
    this.context = context;
  }

  /** The piece is complete only after `finish`, since all must be coloured in one way. */
  pieceOf(part: ModelPart, object: ModelObject, mesh: MeshTags): Piece {
    const indices = mesh.indices.array.subarray(0, mesh.indices.length);
    const coordinates = mesh.coordinates.array.subarray(0, mesh.coordinates.length);
    const { properties } = mesh;
    const whole = part.groups.get(object.pid, object.pindex);
    if (properties.length === 0 && whole?.color === undefined && !whole?.uv) {
      return { coordinates, indices, material: this.placeOf(whole?.surface, part) };
    }

    const material = new Uint16Array(indices.length / 3);
    const corners: Corners = { colors: new Uint32Array(indices.length) };
    properties.padTo(4 * material.length, ABSENT);
    const { array } = properties;
    for (let face = 0; face < material.length; face++) {
      const pid = array[4 * face] === ABSENT ? object.pid : array[4 * face];
      const first = array[4 * face + 1];
      for (let k = 0; k < 3; k++) {
        const own = array[4 * face + 1 + k];
        const look = first === ABSENT ? whole : part.groups.get(pid, own === ABSENT ? first : own);
        const corner = 3 * face + k;
        if (!look && first !== ABSENT)
          this.context.warn('Properties that are not defined were ignored.');
        if (k === 0) material[face] = this.placeOf(look?.surface, part);
        const base = look?.surface?.color;
        corners.colors[corner] =
          look?.color ?? (look?.uv ? WHITE : base === undefined ? GREY : base | OF_MATERIAL);
        if (look?.uv)
          (corners.uvs ??= new Float32Array(2 * indices.length)).set(look.uv, 2 * corner);
        if (look?.color === undefined || this.colored === 'corners') continue;
        this.colored = corners.colors[corner] === corners.colors[3 * face] ? 'faces' : 'corners';
      }
    }
    if (part.groups.layered) this.context.warn('Of layered properties, one layer was kept.');
    const piece = { coordinates, indices, material };
    this.corners.set(piece, corners);
    return piece;
  }

  async finish(zip: Zip): Promise<MeshMaterial[]> {
    for (const [piece, corners] of this.corners) this.paint(piece, corners);
    const materials: MeshMaterial[] = [];
    for (const { name = '', color, opacity = 1, texture } of [...this.surfaces.keys()].map(
      (s): Partial<Surface> => s ?? {},
    )) {
      const material: MeshMaterial = { name };
      if (color !== undefined) {
        material.diffuse = [...bytesOf(Uint32Array.of(color), 1)].map((byte) =>
          srgbToLinear(byte / 255),
        ) as Vec3;
      }
      if (opacity < 1) material.opacity = opacity;
      if (texture !== undefined) material.diffuseMap = await this.imageOf(zip, name, texture);
      materials.push(material);
    }
    return materials;
  }

  private async imageOf(zip: Zip, name: string, path: string): Promise<MeshImage | undefined> {
    if (zip.entries.has(partKey(path))) return { name, bytes: await zip.read(path) };
    this.context.warn(`The texture "${path}" is not in the package.`);
    return undefined;
  }

  private placeOf(surface: Surface | undefined, part: ModelPart): number {
    const { surfaces } = this;
    if (!surfaces.has(surface))
      checkLimit(
        surfaces.set(surface, surfaces.size).size,
        LIMITS.materials,
        'materials',
        part.xml,
      );
    return surfaces.get(surface)!;
  }

  private paint(piece: Piece, { colors, uvs }: Corners): void {
    if (this.colored === 'faces') piece.faceColors = bytesOf(colors, 3);
    const colorKeys =
      this.colored === 'corners'
        ? colors.map((color) => (color & OF_MATERIAL ? WHITE : color))
        : undefined;
    const keys = uvs ? weldRows(uvs, 2, piece.coordinates.length / 3).remap : colorKeys;
    if (!keys) return;
    const vertices = { positions: piece.coordinates };
    const examples = splitVertices(vertices, piece.indices, keys, colorKeys);
    piece.coordinates = vertices.positions;
    piece.uvs = uvs && gather(uvs, 2, examples);
    piece.colors = colorKeys && bytesOf(gather(colorKeys, 1, examples), 1);
  }
}

/** Every `step`th colour as three bytes. */
function bytesOf(colors: Uint32Array, step: number): Uint8Array {
  const bytes = new Uint8Array((3 * colors.length) / step);
  for (let from = 0, to = 0; from < colors.length; from += step) {
    bytes[to++] = colors[from] >> 16;
    bytes[to++] = colors[from] >> 8;
    bytes[to++] = colors[from];
  }
  return bytes;
}
