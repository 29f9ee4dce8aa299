import type { Input } from '../io/input.ts';
import type { ReadSideFile } from '../io/side-files.ts';
import { ReadError } from '../read-error.ts';
import type { MeshData, MeshImage } from '../types.ts';

export interface FamilyOptions {
  /** The name of the format that was detected. */
  format: string;
  resolve?: ReadSideFile;
}

/** What a reader gives. The rest of `MeshData` is filled in for it. */
export type MeshDraft = Pick<MeshData, 'positions'> & Partial<MeshData>;

export type MeshReader = (input: Input, context: ReadContext) => Promise<MeshDraft>;

const MOST_WARNINGS = 50;

/** What a reader needs besides the file's own bytes. */
export class ReadContext {
  private readonly resolve?: ReadSideFile;
  private readonly sentences = new Map<string, string>();
  private readonly images = new Map<string, Promise<MeshImage | undefined>>();

  constructor(resolve?: ReadSideFile) {
    this.resolve = resolve;
  }

  get warnings(): string[] {
    return [...this.sentences.values()];
  }

  /** Reports a guess or a skipped record. Only the first of each `kind` is kept. */
  warn(sentence: string, kind = sentence): void {
    if (this.sentences.size < MOST_WARNINGS && !this.sentences.has(kind)) {
      this.sentences.set(kind, sentence);
    }
  }

  /** A side file that the model cannot do without. The bytes must not be changed. */
  async sideFile(name: string): Promise<Uint8Array> {
    try {
      const bytes = await this.resolve?.(portablePath(name));
      if (!bytes) throw new Error('it was not given with the model');
      return bytes;
    } catch (error) {
      const { name: kind, message, reason } = Object(error) as Partial<ReadError>;
      if (error instanceof ReadError || String(kind) === 'AbortError') throw error;
      throw new ReadError('fetch-failed', reason ?? message ?? String(error), { file: name });
    }
  }

  /** A side file whose absence is only a warning. `what` says what it is, such as "texture". */
  async optionalSideFile(name: string, what: string): Promise<Uint8Array | undefined> {
    try {
      return await this.sideFile(name);
    } catch (error) {
      if (!(error instanceof ReadError)) throw error;
      this.warn(`The ${what} "${name}" was left out: ${error.reason}.`);
      return undefined;
    }
  }

  /** A texture, read once however many materials name it. */
  image(name: string): Promise<MeshImage | undefined> {
    const image =
      this.images.get(name) ??
      this.optionalSideFile(name, 'texture').then(
        (bytes) => bytes && { name, bytes: bytes.slice() },
      );
    this.images.set(name, image);
    return image;
  }
}

/** Forward slashes. Of a path on the author's own disk only the last part can still be of use. */
function portablePath(name: string): string {
  const path = name.replaceAll('\\', '/');
  return /^([a-z]:\/|file:)/i.test(path) ? path.slice(path.lastIndexOf('/') + 1) : path;
}

/** Runs a reader and completes its result. Every array in it is free to be transferred. */
export async function runReader(
  reader: MeshReader,
  input: Input,
  { format, resolve }: FamilyOptions,
): Promise<MeshData> {
  const context = new ReadContext(resolve);
  const place = { file: input.name };
  const draft = await reader(input, context).catch((error) => {
    if (!(error instanceof RangeError && /alloc|memory/i.test(error.message))) throw error;
    throw new ReadError('too-large', 'there is not enough memory for this model', place);
  });
  if (draft.positions.length === 0) throw new ReadError('empty', 'it holds no geometry', place);
  // Scanners and converters write zeros where they have no normals.
  if (draft.normals?.some(Boolean) === false) draft.normals = undefined;
  const stated = Object.entries(draft).filter(([, value]) => value !== undefined);
  return {
    origin: [0, 0, 0],
    indices: new Uint32Array(0),
    ...(Object.fromEntries(stated) as MeshDraft),
    format,
    warnings: [...context.warnings, ...(draft.warnings ?? [])],
  };
}
