import { decodePath } from '../io/http-source.ts';
import { checkInflation } from '../io/limits.ts';
import type { ReadContext } from '../mesh/reader.ts';
import { ReadError, type ReadErrorCode } from '../read-error.ts';
import type { Container } from './container.ts';
import type { Gltf } from './schema.ts';

type Lists = { [K in keyof Gltf as Gltf[K] extends unknown[] ? K : never]: Gltf[K] };
type Range = Pick<Gltf['bufferViews'][number], 'buffer' | 'byteOffset' | 'byteLength'>;

let meshopt: Promise<typeof import('meshoptimizer/decoder')> | undefined;

/** A glTF file with its buffers, each loaded when first needed. */
export class GltfDocument {
  readonly json: Gltf;
  readonly file: string;
  readonly context: ReadContext;
  private readonly binary?: Uint8Array;
  private readonly made = new Map<string, unknown>();
  private stored = 0;
  private expanded = 0;

  constructor({ json, binary }: Container, file: string, context: ReadContext) {
    this.json = json;
    this.binary = binary;
    this.file = file;
    this.context = context;
  }

  fail(reason: string, code: ReadErrorCode = 'malformed'): never {
    throw new ReadError(code, reason, { file: this.file });
  }

  get<K extends keyof Lists>(list: K, index: number): Lists[K][number] {
    return this.json[list][index] ?? this.fail(`${list}[${index}] is used but does not exist`);
  }

  /** Makes the thing with this key only the first time that it is asked for. */
  once<T>(key: string, make: () => T): T {
    if (!this.made.has(key)) this.made.set(key, make());
    return this.made.get(key) as T;
  }

  /** Call before making an array whose length the file only declares. */
  willExpand(bytes: number): void {
    checkInflation(this.stored, (this.expanded += bytes), { file: this.file });
  }

  /** A buffer view's bytes, decoded if meshopt compressed them. They must not be changed. */
  view(index: number): Promise<Uint8Array> {
    return this.once(`view ${index}`, async () => {
      const view = this.get('bufferViews', index);
      const packed =
        view.extensions?.EXT_meshopt_compression ?? view.extensions?.KHR_meshopt_compression;
      const bytes = await this.slice(packed ?? view, index);
      if (!packed) return bytes;
      const { count, byteStride, mode, filter } = packed;
      this.willExpand(count * byteStride);
      // The decoder asserts these only in debug builds.
      const fits =
        mode === 'ATTRIBUTES'
          ? byteStride > 0 && byteStride <= 256 && byteStride % 4 === 0
          : (byteStride === 2 || byteStride === 4) && (mode === 'INDICES' || count % 3 === 0);
      if (!fits)
        this.fail(`bufferViews[${index}] has a stride or count that meshopt does not allow`);
      const { MeshoptDecoder } = await (meshopt ??= import('meshoptimizer/decoder'));
      await MeshoptDecoder.ready;
      const decoded = new Uint8Array(count * byteStride);
      try {
        MeshoptDecoder.decodeGltfBuffer(decoded, count, byteStride, bytes, mode, filter);
      } catch (error) {
        this.fail(`the meshopt data of bufferViews[${index}] is damaged (${String(error)})`);
      }
      return decoded;
    });
  }

  /** The bytes of a `data:` URI, or nothing if it is another kind. */
  dataOf(uri: string): Uint8Array | undefined {
    const [prefix] = /^data:[^,]*,/i.exec(uri) ?? [];
    if (!prefix) return undefined;
    let text = uri.slice(prefix.length);
    if (text.includes('%'))
      text = text.replace(/%(\w\w)/g, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
    try {
      if (/;base64,$/i.test(prefix)) text = atob(text);
    } catch {
      this.fail('a data URI is not valid base64');
    }
    return bytesOf(text);
  }

  private async slice(
    { buffer, byteOffset, byteLength }: Range,
    view: number,
  ): Promise<Uint8Array> {
    const bytes = await this.buffer(buffer);
    if (byteOffset + byteLength <= bytes.length)
      return bytes.subarray(byteOffset, byteOffset + byteLength);
    const needs = `bufferViews[${view}] needs ${byteOffset + byteLength}`;
    return this.fail(`buffers[${buffer}] has ${bytes.length} bytes, but ${needs}`, 'truncated');
  }

  private buffer(index: number): Promise<Uint8Array> {
    return this.once(`buffer ${index}`, async () => {
      const { uri } = this.get('buffers', index);
      const bytes = uri
        ? (this.dataOf(uri) ?? (await this.context.sideFile(pathOf(uri))))
        : this.binary;
      this.stored += bytes?.length ?? 0;
      return bytes ?? this.fail(`buffers[${index}] has no data`);
    });
  }
}

/** The bytes of a string whose characters each stand for one. */
function bytesOf(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** Side files go by their plain names, as in every other format. */
export function pathOf(uri: string): string {
  return /^https?:/i.test(uri) ? uri : decodePath(uri).replace(/^\.\//, '');
}
