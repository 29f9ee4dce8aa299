import { Growable } from '../io/growable.ts';
import { scanNumbers } from '../io/numbers.ts';
import { viewOf } from '../io/words.ts';
import type { Attributes, XmlTags } from './xml-tags.ts';

const VERTEX_FIELDS = ['x', 'y', 'z'];
const TRIANGLE_FIELDS = ['v1', 'v2', 'v3', 'pid', 'p1', 'p2', 'p3'];
/** Stands for a property attribute that a triangle does not have. */
export const ABSENT = -1;

const wordOf = (text: string): number =>
  new DataView(new TextEncoder().encode(text).buffer).getInt32(0);
const [VER, TEX, TRI, ANGL] = ['<ver', 'tex ', '<tri', 'angl'].map(wordOf);

/** The `<vertex>` and `<triangle>` tags of one object. */
export class MeshTags {
  readonly coordinates = new Growable(Float64Array);
  readonly indices = new Growable(Uint32Array);
  /** `pid`, `p1`, `p2` and `p3` of each triangle, up to the last that has any. */
  readonly properties = new Growable(Int32Array);
  /** Whether a triangle has other attributes, which is how slicers store painting. */
  painted = false;
  private readonly xml: XmlTags;
  private readonly row = new Float64Array(TRIANGLE_FIELDS.length);

  constructor(xml: XmlTags) {
    this.xml = xml;
  }

  /** Takes a tag in any spelling. */
  add(name: 'vertex' | 'triangle', attributes: Attributes): void {
    const fields = name === 'vertex' ? VERTEX_FIELDS : TRIANGLE_FIELDS;
    fields.forEach((field, i) => {
      const text = attributes.get(field)?.trim() ?? '';
      this.row[i] = text ? Number(text) : ABSENT;
      if (text ? Number.isFinite(this.row[i]) : i >= 3) return;
      this.xml.fail(`expected a number for ${field} of a ${name} but found "${text.slice(0, 40)}"`);
    });
    if (name === 'vertex') return this.coordinates.push3(this.row[0], this.row[1], this.row[2]);
    for (const key of attributes.keys()) this.painted ||= !fields.includes(key);
    this.addTriangle(true);
  }

  /** Takes tags in the usual spelling from the bytes, and stops before any other. */
  readBulk(): void {
    const { xml, row } = this;
    const { bytes } = xml;
    const view = viewOf(bytes);
    let start = xml.pos;
    for (;;) {
      while (start < bytes.length && bytes[start] <= 32) start++;
      if (start + 12 > bytes.length) break;
      const word = view.getInt32(start);
      const isVertex = word === VER && view.getInt32(start + 4) === TEX;
      if (
        !isVertex &&
        !(word === TRI && view.getInt32(start + 4) === ANGL && bytes[start + 9] === 32)
      )
        break;

      let pos = start + (isVertex ? 8 : 10);
      let seen = 0;
      for (;;) {
        // Names are x, y and z, or v1 to v3, pid and p1 to p3, in the order of the fields.
        const c = bytes[pos++];
        let field = c - 120;
        if (!isVertex) {
          const digit = bytes[pos++] - 49;
          if (c === 112 && digit === 56 && bytes[pos++] === 100) field = 3;
          else field = digit >>> 0 > 2 ? -1 : c === 118 ? digit : c === 112 ? digit + 4 : -1;
        }
        if (field < 0 || (isVertex && field > 2) || bytes[pos] !== 61 || bytes[pos + 1] !== 34)
          break;
        xml.pos = pos + 2;
        if (scanNumbers(xml, row, field, 1, 34) === 0 || bytes[xml.pos] !== 34) break;
        seen |= 1 << field;
        pos = xml.pos + 1;
        while (bytes[pos] <= 32) pos++;
        if (bytes[pos] !== 47) continue;
        if (bytes[pos + 1] === 62) seen |= 128;
        break;
      }
      if ((seen & 135) !== 135) break;
      if (isVertex) this.coordinates.push3(row[0], row[1], row[2]);
      else {
        xml.pos = start;
        if (seen !== 135) for (let i = 3; i < 7; i++) if (!(seen & (1 << i))) row[i] = ABSENT;
        this.addTriangle(seen !== 135);
      }
      start = pos + 2;
    }
    xml.pos = start;
  }

  private addTriangle(mayHaveProperties: boolean): void {
    const { row, properties, indices } = this;
    const vertices = this.coordinates.length / 3;
    for (let i = 0; i < 3; i++) {
      if (row[i] >>> 0 === row[i] && row[i] < vertices) continue;
      this.xml.fail(
        `a triangle uses vertex ${row[i]}, but its object has ${vertices}, counted from 0`,
      );
    }
    if (mayHaveProperties && (row[3] !== ABSENT || row[4] !== ABSENT)) {
      properties.padTo((indices.length / 3) * 4, ABSENT);
      properties.push(row[3]);
      properties.push3(row[4], row[5], row[6]);
    }
    indices.push3(row[0], row[1], row[2]);
  }
}
