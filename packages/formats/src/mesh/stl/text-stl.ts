import { Welder } from '../../analysis/weld.ts';
import { Growable } from '../../io/growable.ts';
import type { Input } from '../../io/input.ts';
import { checkLimit, LIMITS } from '../../io/limits.ts';
import { Scanner } from '../../io/scanner.ts';
import { viewOf } from '../../io/words.ts';
import { ReadError } from '../../read-error.ts';
import { placePositions } from '../origin.ts';
import { PartList } from '../parts.ts';
import { ListSizes } from '../polygons.ts';
import type { MeshDraft, ReadContext } from '../reader.ts';
import { triangulate } from '../triangulate.ts';
import { scanFacets, skipNormal, spacingAt, type Spacing } from './usual-facets.ts';

/** Four letters as one little-endian word, which is how keywords are told apart. */
const tag = (letters: string): number =>
  letters.split('').reduceRight((word, letter) => (word << 8) | letter.charCodeAt(0), 0);
const [VERT, FACE, OUTE, LOOP, ENDL, ENDF] = ['vert', 'face', 'oute', 'loop', 'endl', 'endf'].map(
  tag,
);
const LOWER_CASE = 0x20202020;
/** About what a facet takes, for guessing how many there are. */
const FACET_BYTES = 180;
const place = new Int32Array(1);

export async function readTextStl(input: Input, context: ReadContext): Promise<MeshDraft> {
  const parser = new TextStl(input, context);
  while (await parser.scanner.fill()) parser.readWindow();
  return parser.finish();
}

class TextStl {
  readonly scanner: Scanner;
  private readonly context: ReadContext;
  private readonly welder: Welder<Float64Array>;
  private readonly corners: Growable<Uint32Array>;
  private readonly sizes = new ListSizes();
  private readonly parts: PartList;
  /** Numbers waiting in the welder's batch. */
  private batched = 0;
  /** Corners of the facet being read, or -1 between facets. */
  private open = -1;
  private inSolid = false;
  /** Null once a facet has been looked at in vain. */
  private spacing?: Spacing | null;

  constructor(input: Input, context: ReadContext) {
    const expected = Math.min(Math.ceil((input.size ?? 0) / FACET_BYTES), 2 ** 24);
    this.scanner = new Scanner(input);
    this.context = context;
    this.welder = new Welder(Float64Array, expected / 2);
    this.corners = new Growable(Uint32Array, 3 * expected);
    this.parts = new PartList(input.name);
  }

  readWindow(): void {
    const { scanner } = this;
    const { bytes } = scanner;
    const view = viewOf(bytes);
    const lastWord = bytes.length - 4;
    let { pos, line } = scanner;
    while (pos < bytes.length) {
      const c = bytes[pos];
      if (c <= 32) {
        pos++;
        if (c === 10 || (c === 13 && (pos === bytes.length || bytes[pos] !== 10))) line++;
        while (pos <= lastWord && view.getUint16(pos) === 0x2020) pos += 2;
        continue;
      }
      // The usual spellings are passed over whole; `readKeyword` takes any other.
      const word = pos + 13 < bytes.length ? view.getInt32(pos, true) | LOWER_CASE : 0;
      scanner.line = line;
      if (word === VERT && bytes[pos + 6] === 32) {
        scanner.pos = pos + 7;
        this.readVertex();
        pos = scanner.pos;
      } else if (word === FACE && bytes[pos + 5] === 32 && (bytes[pos + 11] | 32) === 108) {
        this.openFacet();
        pos = skipNormal(bytes, view, this.readUsualFacets(view, pos + 12));
        line = scanner.line;
      } else if (
        word === OUTE &&
        (view.getInt32(pos + 6, true) | LOWER_CASE) === LOOP &&
        bytes[pos + 5] === 32
      ) {
        pos += 10;
      } else if (word === ENDL && (view.getInt32(pos + 3, true) | LOWER_CASE) === LOOP) {
        pos += 7;
      } else if (
        word === ENDF &&
        (view.getInt32(pos + 3, true) | LOWER_CASE) === FACE &&
        bytes[pos + 7] > 32
      ) {
        this.closeFacet();
        pos += 8;
      } else {
        scanner.pos = pos;
        this.readKeyword(view);
        pos = scanner.pos;
      }
    }
    scanner.pos = pos;
    scanner.line = line;
    checkLimit(this.sizes.count, LIMITS.triangles, 'triangles', scanner.place);
  }

  finish(): MeshDraft {
    const { scanner, welder, context } = this;
    const file = scanner.input.name;
    if (this.open >= 0) {
      throw new ReadError('truncated', 'the file ends inside a facet', {
        file,
        line: scanner.line - 1,
      });
    }
    if (this.inSolid) context.warn('The file ends without "endsolid", so it may be cut off.');
    this.flush();
    const mesh = {
      ...placePositions(welder.points, file),
      parts: this.parts.finish(this.sizes.count),
    };
    const faces = { corners: this.corners.finish(), sizes: this.sizes.finish() };
    return triangulate(mesh, faces, file, context);
  }

  /** Goes from the normal of a facet that was just opened to that of a later one, and gives its place. */
  private readUsualFacets(view: DataView, pos: number): number {
    const { scanner } = this;
    const { batch } = this.welder;
    if (this.spacing === undefined) this.spacing = spacingAt(scanner, pos) ?? null;
    if (!this.spacing) return pos;
    const { text, starts, lines } = this.spacing;
    for (place[0] = pos; ; this.flush()) {
      const facets = scanFacets(scanner.bytes, view, text, starts, batch, this.batched, place);
      this.sizes.add(3, facets);
      scanner.line += facets * lines;
      if ((this.batched += 9 * facets) + 9 <= batch.length) return place[0];
    }
  }

  private readKeyword(view: DataView): void {
    const { scanner } = this;
    const start = scanner.pos;
    let word = scanner.word().toLowerCase();
    if (word === 'end') word += scanner.word().toLowerCase();
    if (word === 'vertex') this.readVertex();
    else if (word === 'facet') this.openFacet();
    else if (word === 'normal') scanner.pos = skipNormal(scanner.bytes, view, scanner.pos);
    else if (word === 'endfacet') this.closeFacet();
    else if (word.startsWith('solid') || word.startsWith('endsolid')) {
      if (this.open >= 0) scanner.fail('a facet is not closed by "endfacet"');
      this.inSolid = word[0] === 's';
      const name = this.readName();
      this.parts.begin(this.inSolid ? name : '', this.sizes.count);
    } else if (word === 'color' || /^(#|\/\/|;)/.test(word)) {
      this.context.warn('Comment and "color" lines were skipped.');
      scanner.pos = scanner.lineEnd();
    } else if (word !== 'outer' && word !== 'loop' && word !== 'endloop') {
      scanner.pos = start;
      scanner.expected('an STL keyword');
    }
  }

  /** The rest of the line, or up to the next facet in a file that is all one line. */
  private readName(): string {
    const { scanner } = this;
    const start = scanner.pos;
    while (!scanner.atLineEnd()) {
      const end = scanner.pos;
      if (scanner.word() !== 'facet') continue;
      const after = scanner.pos;
      const found = scanner.word() === 'normal';
      scanner.pos = found ? end : after;
      if (found) break;
    }
    return scanner.text(start, scanner.pos).replaceAll('\0', '').trim();
  }

  private readVertex(): void {
    if (this.open < 0) this.scanner.fail('a vertex stands outside any facet');
    this.scanner.numbers(this.welder.batch, this.batched, 3, 'a coordinate');
    this.open++;
    this.batched += 3;
    if (this.batched === this.welder.batch.length) this.flush();
  }

  private openFacet(): void {
    if (this.open >= 0) this.closeFacet();
    this.open = 0;
  }

  private closeFacet(): void {
    if (this.open < 3) this.scanner.fail(`a facet has ${Math.max(this.open, 0)} vertices, not 3`);
    this.sizes.add(this.open);
    this.open = -1;
  }

  private flush(): void {
    clearSignsOfZero(this.welder.batch, this.batched);
    this.welder.weld(this.batched / 3, this.corners);
    this.batched = 0;
  }
}

function clearSignsOfZero(values: Float64Array, count: number): void {
  for (let i = 0; i < count; i++) values[i] += 0;
}
