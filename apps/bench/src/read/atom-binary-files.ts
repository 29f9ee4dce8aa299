import type { AtomScene } from '../scenes/atom-scenes.ts';
import { BOX, mmcif, type Writer } from './atom-files.ts';

const FRAMES = 10;

/** Written by Mol*, with the encodings that it finds best for each column. */
export const binaryCif: Writer = async (scene) => {
  const { CIF, getCifFieldType } = await import('molstar/lib/mol-io/reader/cif.js');
  const { CifWriter } = await import('molstar/lib/mol-io/writer/cif.js');
  const parsed = await CIF.parseText(new TextDecoder().decode(await mmcif(scene))).run();
  if (parsed.isError) throw new Error(parsed.message);
  const sites = parsed.result.blocks[0].categories.atom_site;
  const fields = sites.fieldNames.map((name) => {
    const field = sites.getField(name)!;
    const type = getCifFieldType(field).valueType as 'str' | 'int' | 'float';
    const options = { valueKind: (row: number) => field.valueKind(row) };
    if (type === 'str') return CifWriter.Field.str(name, (row: number) => field.str(row), options);
    const typedArray = type === 'int' ? Int32Array : Float64Array;
    return CifWriter.Field[type](name, (row: number) => field.float(row), {
      ...options,
      typedArray,
    });
  });
  const encoder = CifWriter.createEncoder({ binary: true, binaryAutoClassifyEncoding: true });
  encoder.startDataBlock('GEN');
  encoder.writeCategory({
    name: 'atom_site',
    instance: () => CifWriter.categoryInstance(fields, { rowCount: sites.rowCount }),
  });
  return encoder.getData() as Uint8Array;
};

function record(data: ArrayBufferView): Buffer {
  const mark = Buffer.from(Int32Array.of(data.byteLength).buffer);
  return Buffer.concat([mark, Buffer.from(data.buffer, data.byteOffset, data.byteLength), mark]);
}

export const dcd: Writer = ({ count, positions }) => {
  const control = new Int32Array(21);
  control.set([Buffer.from('CORD').readInt32LE(), FRAMES, 0, 1]);
  [control[11], control[20]] = [1, 24];
  const axes = [0, 1, 2].map((axis) =>
    record(new Float32Array(count).map((_, atom) => positions[3 * atom + axis])),
  );
  const frame = Buffer.concat([record(Float64Array.of(BOX, 0, BOX, 0, 0, BOX)), ...axes]);
  const header = [control, new Int32Array(21).fill(1, 0, 1), Int32Array.of(count)].map(record);
  return new Uint8Array(Buffer.concat([...header, ...Array(FRAMES).fill(frame)]));
};

/** Hundredths of an Å, as GROMACS keeps by default. */
const UNITS_AN_ANGSTROM = 100;
const SMALL_BITS = 27;
const SMALL_RADIX = 512;

/** Each group of three close atoms is one large atom and a run of two small ones, as water is. */
function compress({ count, positions }: AtomScene, low: number, size: number): Buffer {
  const bytes = Buffer.alloc(8 * count + 8);
  let bit = 0;
  const put = (value: number, bits: number): void => {
    for (let at = bits - 1; at >= 0; at--, bit++)
      bytes[bit >> 3] |= ((value >> at) & 1) << (7 - (bit & 7));
  };
  const putTriple = ([x, y, z]: number[], radix: number, bits: number): void => {
    let value = (x * radix + y) * radix + z;
    for (let left = bits; left > 0; left -= 8, value = Math.floor(value / 256))
      put(value % 256, Math.min(left, 8));
  };
  const atomAt = (atom: number): number[] =>
    [0, 1, 2].map((axis) => Math.round(positions[3 * atom + axis] * UNITS_AN_ANGSTROM) - low);
  const step = (to: number[], from: number[]): number[] =>
    to.map((value, axis) => value - from[axis] + SMALL_RADIX / 2);

  for (let atom = 0, run = -1; atom < count; atom += 1 + run) {
    const [a, b, c] = [0, 1, 2].map((member) => atomAt(atom + member));
    const steps = [step(a, b), step(c, a)];
    const close = steps.flat().every((value) => value >= 0 && value < SMALL_RADIX);
    putTriple(close ? b : a, size, (size ** 3).toString(2).length);
    const changed = run !== (run = close ? 2 : 0);
    put(Number(changed), 1);
    if (changed) put(3 * run + 1, 5);
    if (close) for (const small of steps) putTriple(small, SMALL_RADIX, SMALL_BITS);
  }
  return bytes.subarray(0, Math.ceil(bit / 8));
}

export const xtc: Writer = (scene) => {
  const units = scene.positions.map((value) => Math.round(value * UNITS_AN_ANGSTROM));
  const [low, high] = [Math.min, Math.max].map((pick) => units.reduce((a, b) => pick(a, b)));
  const packed = compress(scene, low, high - low + 1);
  const header = Buffer.alloc(92);
  [1995, scene.count].forEach((value, at) => header.writeInt32BE(value, 4 * at));
  for (const at of [16, 32, 48]) header.writeFloatBE(BOX / 10, at);
  header.writeInt32BE(scene.count, 52);
  header.writeFloatBE(10 * UNITS_AN_ANGSTROM, 56);
  [low, low, low, high, high, high, SMALL_BITS, packed.length].forEach((value, at) =>
    header.writeInt32BE(value, 60 + 4 * at),
  );
  const frame = Buffer.concat([header, packed, Buffer.alloc(-packed.length & 3)]);
  return new Uint8Array(Buffer.concat(Array(FRAMES).fill(frame)));
};
