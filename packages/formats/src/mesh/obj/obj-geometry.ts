import { Growable } from '../../io/growable.ts';
import type { Scanner } from '../../io/scanner.ts';
import { ListSizes } from '../polygons.ts';
import { NONE } from '../split-vertices.ts';

const HASH = 35;
const SLASH = 47;
/** About what a vertex and its two faces take in a plain file, for guessing how many there are. */
const VERTEX_BYTES = 70;

/** The `v`, `vt`, `vn` and `f` statements, which are nearly all of an OBJ file. */
export class ObjGeometry {
  readonly coordinates: Growable<Float64Array>;
  readonly colors = new Growable(Float32Array);
  readonly uvs = new Growable(Float32Array);
  readonly normals = new Growable(Float32Array);
  readonly corners: Growable<Uint32Array>;
  /** These two stay empty until a corner has one, and may be shorter than `corners`. */
  readonly uvCorners = new Growable(Uint32Array);
  readonly normalCorners = new Growable(Uint32Array);
  readonly sizes = new ListSizes();
  /** The highest vertex used before it was defined, from 1. It is checked at the end. */
  readonly ahead = { vertex: 0, line: 0 };
  private readonly scanner: Scanner;
  private readonly row = new Float64Array(8);

  constructor(scanner: Scanner) {
    const expected = Math.min(Math.ceil((scanner.input.size ?? 0) / VERTEX_BYTES), 2 ** 23);
    this.scanner = scanner;
    this.coordinates = new Growable(Float64Array, 3 * expected);
    this.corners = new Growable(Uint32Array, 6 * expected);
  }

  /** Reads lines until the window ends or one is not plain geometry. It stops at that one's start. */
  readLines(): void {
    const { scanner } = this;
    for (; scanner.more; scanner.nextLine()) {
      const first = scanner.peek();
      const start = scanner.pos;
      if (first <= 32 || first === HASH || this.readStatement()) continue;
      scanner.pos = start;
      return;
    }
  }

  /** Gives false, having stored nothing, with the scanner on what it could not read. */
  readStatement(): boolean {
    const { scanner, row } = this;
    const { bytes, pos } = scanner;
    const kind = bytes[pos + 1];
    if (bytes[pos] === 102 && kind <= 32) return this.readFace(pos + 1);
    if (bytes[pos] !== 118 || (kind > 32 && bytes[pos + 2] > 32)) return false;

    scanner.pos = pos + (kind <= 32 ? 1 : 2);
    const count = scanner.tryNumbers(row, 0, row.length, HASH);
    const next = scanner.peek();
    if (next > 32 && next !== HASH) return false;
    if (kind <= 32 && count >= 3) {
      if (count >= 6) {
        this.colors.padTo(this.coordinates.length, NaN);
        this.colors.push3(row[3], row[4], row[5]);
      }
      appendRow(this.coordinates, row, 3);
    } else if (kind === 110 && count >= 3) appendRow(this.normals, row, 3);
    else if (kind === 116 && count >= 1) {
      if (count === 1) row[1] = 0;
      appendRow(this.uvs, row, 2);
    } else return false;
    return true;
  }

  private readFace(pos: number): boolean {
    const { scanner, corners } = this;
    const { bytes } = scanner;
    const vertices = (this.coordinates.length / 3) | 0;
    const first = corners.length;
    let c = bytes[pos];
    // 0 before a corner's vertex, 1 before its uv and 2 before its normal.
    for (let field = 0; ;) {
      if (field === 0) {
        while (c <= 32 && c !== 10 && c !== 13) c = bytes[++pos];
        if (c <= 32 || c === HASH) break;
        scanner.pos = pos;
      }
      const back = c === 45;
      if (back || c === 43) c = bytes[++pos];
      let index = 0;
      while (c >= 48 && c <= 57 && index < 2e8) {
        index = (Math.imul(index, 10) + c - 48) | 0;
        c = bytes[++pos];
      }
      const ended = c <= 32 || c === HASH || (c === SLASH && field < 2);
      if (!ended || (field === 0 && (index === 0 || (back && index > vertices)))) {
        corners.length = first;
        this.uvCorners.length = Math.min(this.uvCorners.length, first);
        this.normalCorners.length = Math.min(this.normalCorners.length, first);
        return false;
      }
      if (field === 0) {
        corners.reserve(1)[corners.length++] = back ? vertices - index : index - 1;
        if (index > vertices && index > this.ahead.vertex) {
          this.ahead.vertex = index;
          this.ahead.line = scanner.line;
        }
      } else if (index > 0) {
        const list = field === 1 ? this.uvCorners : this.normalCorners;
        if (list.length < corners.length - 1) list.padTo(corners.length - 1, NONE);
        if (back) index = (field === 1 ? this.uvs.length / 2 : this.normals.length / 3) + 1 - index;
        list.reserve(1)[list.length++] = index - 1;
      }
      if (c === SLASH) {
        field++;
        c = bytes[++pos];
      } else field = 0;
    }
    scanner.pos = pos;
    this.sizes.add(corners.length - first);
    return true;
  }
}

function appendRow(
  list: Growable<Float32Array> | Growable<Float64Array>,
  row: Float64Array,
  width: number,
): void {
  const out = list.reserve(width);
  for (let i = 0; i < width; i++) out[list.length + i] = row[i];
  list.length += width;
}
