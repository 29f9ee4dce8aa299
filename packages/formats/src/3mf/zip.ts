import { concatBytes } from '../io/growable.ts';
import { decodePath } from '../io/http-source.ts';
import { inflateWhole, stepsOf } from '../io/inflate.ts';
import type { Input } from '../io/input.ts';
import { checkInflation, checkLimit, LIMITS } from '../io/limits.ts';
import { ReadError, type ReadErrorCode } from '../read-error.ts';
import { readDirectory, type ZipEntry } from './zip-directory.ts';

const STORED = 0;
const DEFLATED = 8;
const GZIP_HEADER = Uint8Array.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff);

/** Part names ignore case, the leading slash and percent-encoding. */
export function partKey(path: string): string {
  return decodePath(path)
    .replaceAll('\\', '/')
    .replace(/^(\.?\/)+/, '')
    .toLowerCase();
}

/** A zip archive whose entries inflate as streams, so a model never has to be in memory as text. */
export class Zip {
  readonly file: string;
  readonly entries: Map<string, ZipEntry>;
  private readonly input: Input;
  private readonly bytes: Uint8Array;
  private inflated = 0;

  constructor(input: Input, bytes: Uint8Array) {
    this.file = input.name;
    this.input = input;
    this.bytes = bytes;
    this.entries = new Map(
      readDirectory(bytes, input.name).map((entry) => [partKey(entry.name), entry]),
    );
  }

  async *chunks(path: string): AsyncGenerator<Uint8Array, void> {
    const entry = this.entries.get(partKey(path)) ?? this.fail(`the part "${path}" is missing`);
    const { name, method, start, storedSize, size } = entry;
    if (entry.encrypted || (method !== STORED && method !== DEFLATED)) {
      this.fail(
        `"${name}" is encrypted, or compressed by a method other than deflate`,
        'unsupported',
      );
    }
    checkInflation(this.bytes.length, (this.inflated += size), { file: this.file });
    const stored = this.bytes.subarray(start, start + storedSize);
    let length = 0;
    try {
      for await (const chunk of method === STORED ? stepsOf(stored) : inflate(stored, entry)) {
        if ((length += chunk.length) > size) throw new TypeError('it is longer than declared');
        yield chunk;
        // The bytes are all here, but only the input knows of cancelling.
        await this.input.bytes(0, 1);
      }
    } catch (error) {
      if (error instanceof ReadError) throw error;
      await this.input.bytes(0, 1);
      this.fail(`"${name}" is damaged (${(error as Error).message})`, 'malformed', start);
    }
  }

  /** A whole entry, in an array of its own. */
  async read(path: string): Promise<Uint8Array> {
    const size = this.entries.get(partKey(path))?.size ?? 0;
    checkLimit(size, LIMITS.jsonBytes, `bytes in "${path}"`, { file: this.file });
    const pieces: Uint8Array[] = [new Uint8Array(0)];
    for await (const chunk of this.chunks(path)) pieces.push(chunk);
    return concatBytes(pieces);
  }

  fail(reason: string, code: ReadErrorCode = 'malformed', byte?: number): never {
    throw new ReadError(code, reason, { file: this.file, byte });
  }
}

/** Wraps the entry as gzip, so that the inflater checks its CRC too. */
function inflate(stored: Uint8Array, { crc, size }: ZipEntry): AsyncGenerator<Uint8Array, void> {
  return inflateWhole([GZIP_HEADER, stored, new Uint8Array(Uint32Array.of(crc, size).buffer)]);
}
