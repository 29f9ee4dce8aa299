import type { AtomFrame, MeshData, Progress } from '@facetry/formats';
import type { AtomSettings } from '@facetry/formats/atoms/reader.ts';
import type { ByteSource } from '@facetry/formats/io/byte-source.ts';

/** A file as a worker is told of it. Without a `blob`, its bytes come through the port. */
export type FileTicket = Omit<ByteSource, 'read' | 'close'> & { blob?: Blob };

/** An `Input` on its way to a worker. It must be a call's own argument, not a part of one. */
export interface Parcel {
  port: MessagePort;
  format: string;
  warnings: string[];
  /** The model, and then its topology if it has one. */
  files: FileTicket[];
}

/** What the page does for a worker that reads a parcel. */
export interface Lender {
  read(file: number, offset: number, wanted?: number): Promise<Uint8Array>;
  sideFile(name: string): Promise<Uint8Array>;
  progress(progress: Progress): void;
}

/** Posted on a parcel's port when its input is closed. */
export const CLOSED = 'closed';

/** A mesh file to read, or a mesh that was read elsewhere. `size` is for `WorkerPool.open`. */
export type MeshParcel = { size: number } & (Parcel | { mesh: MeshData });

/** An atom file to open, or one that stays on the page because its format is the caller's own. */
export type AtomParcel = (Parcel & { settings: AtomSettings }) | Omit<Parcel, 'files'>;

/** The page's side of such a file. Each answer brings the file's warnings so far. */
export interface AtomLender {
  open(): Promise<Answer<void>>;
  frameCount(): Promise<Answer<number>>;
  frame(index: number): Promise<Answer<AtomFrame>>;
}

export interface Answer<Value> {
  value: Value;
  warnings: string[];
}
