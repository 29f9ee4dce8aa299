import { Growable } from '../../io/growable.ts';
import type { Input } from '../../io/input.ts';
import { checkLimit, LIMITS } from '../../io/limits.ts';
import { Scanner } from '../../io/scanner.ts';
import { PartList } from '../parts.ts';
import type { MeshDraft, ReadContext } from '../reader.ts';
import { preferTextures, transformUvs, type UvTransform } from '../textures.ts';
import { triangulate } from '../triangulate.ts';
import { readMaterials } from './mtl.ts';
import { ObjGeometry } from './obj-geometry.ts';
import { objVertices } from './obj-vertices.ts';

/** Statements that change nothing in the surface. */
const SILENT = new Set(['s', 'mg', 'lod', 'bevel', 'c_interp', 'd_interp', 'maplib', 'usemap']);
const FREE_FORM = /^(vp|cstype|deg|bmat|step|curv2?|surf|parm|trim|hole|scrv|sp|end|con|[cs]tech)$/;
const encoder = new TextEncoder();

export async function readObj(input: Input, context: ReadContext): Promise<MeshDraft> {
  const parser = new ObjParser(input, context);
  while (await parser.scanner.fill()) parser.readWindow();
  return parser.finish();
}

class ObjParser {
  readonly scanner: Scanner;
  private readonly context: ReadContext;
  private readonly geometry: ObjGeometry;
  private readonly parts: PartList;
  private readonly libraries = new Set<string>();
  /** The materials that faces use, in order of first use. */
  private readonly materials = new Map<string, number>();
  private readonly faceMaterials = new Growable(Uint16Array);
  private material = '';
  private object = '';
  private part = '';
  /** The lines so far of a statement that a backslash continues. */
  private continued: string[] = [];

  constructor(input: Input, context: ReadContext) {
    this.scanner = new Scanner(input);
    this.context = context;
    this.geometry = new ObjGeometry(this.scanner);
    this.parts = new PartList(input.name);
  }

  readWindow(): void {
    const { scanner, geometry } = this;
    for (; scanner.more; scanner.nextLine()) {
      if (this.continued.length === 0) geometry.readLines();
      if (!scanner.more) break;
      const text = scanner.rest();
      const goesOn = text.endsWith('\\') && !/\s#/.test(text);
      this.continued.push(goesOn ? text.slice(0, -1) : text);
      if (!goesOn) this.readStatement(this.continued.splice(0).join(' ').trim());
    }
    checkLimit(geometry.coordinates.length / 3, LIMITS.vertices, 'vertices', scanner.place);
    checkLimit(geometry.sizes.count, LIMITS.triangles, 'faces', scanner.place);
  }

  async finish(): Promise<MeshDraft> {
    const { scanner, geometry, context } = this;
    if (this.continued.length > 0) scanner.fail('the file ends after a backslash', 'truncated');
    const file = scanner.input.name;
    const corners = geometry.corners.finish();
    const mesh = objVertices(geometry, corners, file, context);
    mesh.upAxis = 'y';
    mesh.parts = this.parts.finish(geometry.sizes.count);
    let transforms: (UvTransform | undefined)[] = [];
    if (this.libraries.size > 0 || this.materials.size > 0 || this.material) {
      this.useMaterial('');
      const read = await readMaterials([...this.materials.keys()], [...this.libraries], context);
      const materials = read.map(({ material }) => material);
      transforms = read.map(({ transform }) => transform);
      if (materials.some(({ name }) => name)) mesh.materials = materials;
      if (materials.length > 1) mesh.faceMaterials = this.faceMaterials.finish();
    }
    const triangles = triangulate(mesh, { corners, sizes: geometry.sizes.finish() }, file, context);
    transformUvs(triangles, transforms);
    return preferTextures(triangles, context);
  }

  private readStatement(text: string): void {
    const { scanner, context } = this;
    const [keyword] = text.split(/\s/, 1);
    const rest = text
      .slice(keyword.length)
      .split(/\s#(?:\s|$)/, 1)[0]
      .trim();
    if (/^(v[tn]?|f)$/.test(keyword)) this.readGeometry(keyword, text);
    else if (keyword === 'o') this.beginPart((this.object = rest));
    else if (keyword === 'g') {
      const name = rest === '' || rest === 'default' ? this.object || rest : rest;
      if (name !== this.part) this.beginPart(name);
    } else if (keyword === 'usemtl') this.useMaterial(rest);
    else if (keyword === 'mtllib') {
      // Blanks separate several files, but many writers also put them inside one name.
      for (const name of rest.split(/(?<=\.mtl"?)\s+/i)) {
        if (name && !name.startsWith('#')) this.libraries.add(name.replace(/^"(.*)"$/, '$1'));
      }
    } else if (keyword === 'l' || keyword === 'p')
      context.warn('Line and point elements were skipped.');
    else if (FREE_FORM.test(keyword)) context.warn('Free-form curves and surfaces were skipped.');
    else if (!SILENT.has(keyword) && keyword !== '') {
      // A damaged vertex cannot just be skipped: it would shift every later index.
      if (/^[vf][-+.\d]|^[-+.\d]|\p{Cc}/u.test(keyword)) {
        scanner.fail(`expected a statement but found ${JSON.stringify(keyword.slice(0, 40))}`);
      }
      context.warn(`Unknown statements were skipped, first on line ${scanner.line}.`, 'unknown');
    }
  }

  /** Reads geometry that was continued over lines, or names what is wrong with it. */
  private readGeometry(keyword: string, text: string): void {
    const { scanner } = this;
    const { bytes, pos } = scanner;
    // Exporters write NaN for the normals and uvs of degenerate faces.
    const mended = keyword.length === 2 ? text.replace(/[-+]?(nan|inf|1\.#)\S*/gi, '0') : text;
    if (mended !== text) this.context.warn('Normals or uvs that are not numbers were set to 0.');
    scanner.bytes = encoder.encode(`${mended}\n`);
    scanner.pos = 0;
    if (!this.geometry.readStatement()) {
      scanner.expected(keyword === 'f' ? 'the number of a defined vertex' : 'a number');
    }
    scanner.bytes = bytes;
    scanner.pos = pos;
  }

  private beginPart(name: string): void {
    this.parts.begin((this.part = name), this.geometry.sizes.count);
  }

  private useMaterial(name: string): void {
    const { materials, material, faceMaterials } = this;
    const faces = this.geometry.sizes.count;
    if (faces > faceMaterials.length) {
      if (!materials.has(material)) materials.set(material, materials.size);
      checkLimit(materials.size, LIMITS.materials, 'materials', this.scanner.place);
      faceMaterials.padTo(faces, materials.get(material)!);
    }
    this.material = name;
  }
}
