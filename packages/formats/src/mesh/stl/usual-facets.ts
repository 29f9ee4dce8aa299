import { scanPlain } from '../../io/scan-plain.ts';
import type { Scanner } from '../../io/scanner.ts';

/** The text between one facet's rows of numbers, which a program repeats exactly for every other. */
export interface Spacing {
  /** Four texts end to end: before each of the vertices, and on to the next facet's normal. */
  text: DataView;
  /** Where each starts, and where the last ends. */
  starts: Int32Array;
  /** Line breaks a facet. */
  lines: number;
}

const FACET =
  /^[-+.\de ]*?(\r?\n\s*outer loop\s+vertex)[-+.\de ]*\r?\n(\s*vertex)[-+.\de ]*\r?\n(\s*vertex)[-+.\de ]*\r?\n(\s*endloop\s+endfacet\s+facet normal)/i;
const LONGEST_FACET = 640;
const THREE_NUMBERS = new Uint8Array(3);
const NO_TEXTS = new Int32Array(0);
const state = new Int32Array(4);

/** The spacing of the facet whose normal starts at `pos`, if it is spelled as usual. */
export function spacingAt(scanner: Scanner, pos: number): Spacing | undefined {
  const gaps = FACET.exec(scanner.text(pos, pos + LONGEST_FACET))?.slice(1);
  const text = gaps?.join('') ?? '';
  if (!gaps || /[^\w \t\r\n]/.test(text)) return undefined;
  let end = 0;
  return {
    text: new DataView(new TextEncoder().encode(text).buffer),
    starts: Int32Array.of(0, ...gaps.map((gap) => (end += gap.length))),
    lines: 3 + text.match(/\r\n?|\n/g)!.length,
  };
}

/**
 * Reads facets so spaced, from one normal to another, while `out` has room from `at` on. Gives
 * their count, and leaves the place after them in `place[0]`.
 */
export function scanFacets(
  bytes: Uint8Array,
  view: DataView,
  text: DataView,
  starts: Int32Array,
  out: Float64Array,
  at: number,
  place: Int32Array,
): number {
  let facets = 0;
  for (let to = at; to + 9 <= out.length; to += 9, facets++) {
    let pos = skipNormal(bytes, view, place[0]);
    for (let gap = 0; gap < 4 && pos >= 0; gap++) {
      pos = pass(view, pos, text, starts[gap], starts[gap + 1]);
      if (pos < 0 || gap === 3) break;
      const stop = to + 3 * gap + 3;
      state[0] = pos;
      state[1] = 0;
      state[2] = stop - 3;
      if (bytes[pos] === 32) scanPlain(bytes, view, THREE_NUMBERS, NO_TEXTS, out, stop, state);
      pos = state[2] === stop ? state[0] : -1;
    }
    if (pos < 0) break;
    place[0] = pos;
  }
  return facets;
}

/** The place after a text of at least four bytes, or -1 if it does not stand at `pos`. */
function pass(view: DataView, pos: number, text: DataView, start: number, end: number): number {
  const shift = (pos - start) | 0;
  if (end + shift >= view.byteLength) return -1;
  let differs = text.getInt32(end - 4, true) ^ view.getInt32(end - 4 + shift, true);
  for (let from = start; from < end - 4; from += 4) {
    differs |= text.getInt32(from, true) ^ view.getInt32(from + shift, true);
  }
  return differs === 0 ? end + shift : -1;
}

/** Moves to the line's end or "outer". Stated normals are often wrong, so winding decides. */
export function skipNormal(bytes: Uint8Array, view: DataView, pos: number): number {
  for (const lastWord = bytes.length - 4; ; pos++) {
    // Four bytes at a time while none is a letter or a control byte.
    while (pos <= lastWord && (view.getInt32(pos, true) & 0x60606060) === 0x20202020) pos += 4;
    let c = bytes[pos];
    while ((c & 0x60) === 0x20) c = bytes[++pos];
    if (c === 10 || c === 13 || (c | 32) === 111 || pos >= bytes.length) return pos;
  }
}
