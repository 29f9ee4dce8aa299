import { hasMagic, type BuiltInFormat, type Head, type Match } from '../io/format.ts';

export const STL_HEADER_BYTES = 84;
export const STL_FACET_BYTES = 50;

/** Whether the head has no control bytes but those of text. Binary STL always has some. */
function isText({ bytes }: Pick<Head, 'bytes'>): boolean {
  const length = Math.min(bytes.length, 512);
  for (let i = 0; i < length; i++) if (bytes[i] < 9) return false;
  return true;
}

/** The length that a binary STL with this head would have. */
function binaryStlSize(bytes: Uint8Array): number {
  if (bytes.length < STL_HEADER_BYTES) return NaN;
  const count = new DataView(bytes.buffer, bytes.byteOffset).getUint32(80, true);
  return STL_HEADER_BYTES + STL_FACET_BYTES * count;
}

/** Length and content tell the two kinds apart, since binary headers often start with "solid". */
export function isTextStl(head: Pick<Head, 'bytes' | 'size'>): boolean {
  if (binaryStlSize(head.bytes) === head.size) return false;
  // Some writers pad the solid's name with zero bytes.
  return (
    isText(head) || /loop\s+vertex\s/i.test(String.fromCharCode(...head.bytes.subarray(84, 512)))
  );
}

function matchStl(head: Head): Match {
  const size = binaryStlSize(head.bytes);
  if (isTextStl(head)) {
    if (!/^\s*(solid|facet)/i.test(head.text)) return 'no';
    return /loop\s+vertex\s/i.test(head.text) ? 'yes' : 'maybe';
  }
  if (size === head.size) return 'yes';
  return size > STL_HEADER_BYTES && hasFacets(head.bytes) ? 'maybe' : 'no';
}

/** Whether the first records hold numbers that could be coordinates, as binary facets do. */
function hasFacets(bytes: Uint8Array): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const end = Math.min(bytes.length, binaryStlSize(bytes), 1024) - STL_FACET_BYTES;
  let largest = 0;
  for (let at = STL_HEADER_BYTES; at <= end; at += STL_FACET_BYTES) {
    for (let k = 3; k < 12; k++) {
      const value = Math.abs(view.getFloat32(at + 4 * k, true));
      if (value !== 0 && value < 1e-25) return false;
      largest = Math.max(largest, value);
    }
  }
  return largest > 0 && largest < 1e9;
}

/** The first lines that hold more than a comment, trimmed. */
function firstLines({ text }: Head, most: number): string[] {
  const lines: string[] = [];
  for (const [line] of text.matchAll(/[^\n]+/g)) {
    const content = line.split('#', 1)[0].trim();
    if (content && lines.push(content) === most) break;
  }
  return lines;
}

function matchPly2(head: Head): Match {
  const shape = /^\d+\s\d+\n[-+.\deE]+(?:(?: [-+.\deE]+){2}|(?: [-+.\deE]+){5})?(?:\n|$)/;
  const lines = firstLines(head, 3).map((line) => line.replace(/\s+/g, ' '));
  return shape.test(lines.join('\n')) ? 'maybe' : 'no';
}

function matchObj(head: Head): Match {
  const lines = firstLines(head, 40);
  const statement = /^(?:v[tnp]?|f|l|p|g|o|s|mtllib|usemtl)(?:\s|$)/;
  if (!isText(head) || !statement.test(lines[0] ?? '')) return 'no';
  return lines.some((line) => /^v(?:\s+[-+.\d]\S*){3}/.test(line)) ? 'yes' : 'maybe';
}

function matchGltf(head: Head): Match {
  if (!isText(head) || !/^\s*\{/.test(head.text)) return 'no';
  const key = /"(?:asset|accessors|bufferViews|extensionsUsed|meshes|scenes)"\s*:/;
  return key.test(head.text) ? 'yes' : 'no';
}

function match3mf(head: Head): Match {
  if (!hasMagic(head, 'PK\x03\x04')) return 'no';
  return /3D\/|\.model/i.test(head.text) ? 'yes' : 'maybe';
}

function matchPly({ bytes }: Head): Match {
  // Only the opening, since decoding a binary body as text is slow.
  const opening = new TextDecoder().decode(bytes.subarray(0, 128));
  return when(/^\s*ply\s+(?:format|comment|obj_info|element)\s/i.test(opening));
}

const when = (found: boolean): Match => (found ? 'yes' : 'no');

export const MESH_FORMATS: readonly BuiltInFormat[] = [
  {
    name: 'glb',
    family: 'gltf',
    extensions: ['glb', 'vrm'],
    signature: (head) => when(hasMagic(head, 'glTF') && head.bytes[5] === 0),
  },
  { name: 'gltf', family: 'gltf', extensions: ['gltf'], signature: matchGltf },
  { name: '3mf', family: '3mf', extensions: ['3mf'], signature: match3mf },
  {
    name: 'ply',
    family: 'mesh',
    extensions: ['ply'],
    signature: matchPly,
  },
  { name: 'stl', family: 'mesh', extensions: ['stl', 'stla', 'stlb'], signature: matchStl },
  {
    name: 'off',
    family: 'mesh',
    extensions: ['off', 'coff', 'noff'],
    signature: (head) =>
      when(/^(?:ST)?C?N?C?4?n?OFF(?:[\s\d]|$)/.test(firstLines(head, 1)[0] ?? '')),
  },
  { name: 'obj', family: 'mesh', extensions: ['obj'], signature: matchObj },
  { name: 'ply2', family: 'mesh', extensions: ['ply2'], signature: matchPly2 },
];
