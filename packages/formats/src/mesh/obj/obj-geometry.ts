import { Growable } from '../../io/growable.ts';
import {
  appendFields,
  readBlocks,
  rowPattern,
  SHORT_RUN,
  type RowPattern,
} from '../../io/row-blocks.ts';
import type { Scanner } from '../../io/scanner.ts';
import { ListSizes } from '../polygons.ts';
import { NONE } from '../split-vertices.ts';
import { scanFaces } from './usual-faces.ts';

const HASH = 35;
const SLASH = 47;
/** About what a vertex and its two faces take in a plain file, for guessing how many there are. */
const VERTEX_BYTES = 70;
const BATCH_CORNERS = 3072;
const NO_CORNERS = new Uint32Array(0);
const place = new Int32Array(1);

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
  /** By a statement's second byte and its count of numbers. */
  private readonly patterns: RowPattern[] = [];
  /** The numbers or corners of the latest statement. */
  private width = 0;
  /** The line from which the short cuts are tried again. */
  private nextTry = 0;

  constructor(scanner: Scanner) {
    const expected = Math.min(Math.ceil((scanner.input.size ?? 0) / VERTEX_BYTES), 2 ** 23);
    this.scanner = scanner;
    this.coordinates = new Growable(Float64Array, 3 * expected);
    this.corners = new Growable(Uint32Array, 6 * expected + BATCH_CORNERS);
  }

  /** Reads lines until the window ends or one is not plain geometry. It stops at that one's start. */
  readLines(): void {
    const { scanner } = this;
    while (scanner.more) {
      const first = scanner.peek();
      const start = scanner.pos;
      const stated = first > 32 && first !== HASH;
      if (stated && !this.readStatement()) {
        scanner.pos = start;
        return;
      }
      scanner.nextLine();
      if (!stated || scanner.line < this.nextTry) continue;
      const run =
        first === 102 ? this.readLikeFaces() : this.readLikeRows(scanner.bytes[start + 1]);
      if (run < SHORT_RUN) this.nextTry = scanner.line + SHORT_RUN;
    }
  }

  /** Goes on through statements like the latest, whose second letter is `kind`; gives their count. */
  private readLikeRows(kind: number): number {
    const [list, kept] =
      kind === 116 ? [this.uvs, 2] : [kind === 110 ? this.normals : this.coordinates, 3];
    const colored = list === this.coordinates && this.width >= 6;
    if (this.width < kept) return 0;
    const keyword = list === this.coordinates ? 'v' : list === this.uvs ? 'vt' : 'vn';
    const pattern = (this.patterns[(kind << 4) | this.width] ??= rowPattern(1 + this.width, [
      [keyword],
    ]));
    return readBlocks(this.scanner, pattern, Infinity, (values, rows, width) => {
      appendFields(list, values, rows, width, 1, kept);
      if (colored) appendFields(this.colors, values, rows, width, 4, 3);
      return true;
    });
  }

  private readLikeFaces(): number {
    const { scanner, corners, width: size } = this;
    const most = size < 3 ? 0 : (BATCH_CORNERS / size) | 0;
    const vertices = (this.coordinates.length / 3) | 0;
    const lists = [corners, this.uvCorners, this.normalCorners];
    const used = lists.filter(({ length }) => length === corners.length);
    const { line } = scanner;
    // The other lists will be as long as the first, so they get its room at once.
    for (const list of used) list.reserve(corners.array.length - corners.length);
    place[0] = scanner.pos;
    for (let faces = most; faces === most && most > 0; scanner.line += faces) {
      const [own, uvs, normals] = lists.map((list) =>
        used.includes(list) ? list.reserve(BATCH_CORNERS) : NO_CORNERS,
      );
      faces = scanFaces(
        scanner.bytes,
        place,
        most,
        size,
        vertices,
        own,
        uvs,
        normals,
        corners.length,
      );
      for (const list of used) list.length += faces * size;
      this.sizes.add(size, faces);
    }
    scanner.pos = scanner.lineStart = place[0];
    return scanner.line - line;
  }

  /** Gives false, having stored nothing, with the scanner on what it could not read. */
  readStatement(): boolean {
    const { scanner, row } = this;
    const { bytes, pos } = scanner;
    const kind = bytes[pos + 1];
    if (bytes[pos] === 102 && kind <= 32) return this.readFace(pos + 1);
    if (bytes[pos] !== 118 || (kind > 32 && bytes[pos + 2] > 32)) return false;

    scanner.pos = pos + (kind <= 32 ? 1 : 2);
    const count = (this.width = scanner.tryNumbers(row, 0, row.length, HASH));
    const next = scanner.peek();
    if (next > 32 && next !== HASH) return false;
    if (kind <= 32 && count >= 3) {
      if (count >= 6) {
        this.colors.padTo(this.coordinates.length, NaN);
        this.colors.push3(row[3], row[4], row[5]);
      }
      this.coordinates.push3(row[0], row[1], row[2]);
    } else if (kind === 110 && count >= 3) this.normals.push3(row[0], row[1], row[2]);
    else if (kind === 116 && count >= 1) {
      this.uvs.push(row[0]);
      this.uvs.push(count > 1 ? row[1] : 0);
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
    this.sizes.add((this.width = corners.length - first));
    return true;
  }
}
