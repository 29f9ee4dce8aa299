export type ReadErrorCode =
  | 'empty'
  | 'unknown-format'
  | 'truncated'
  | 'malformed'
  | 'unsupported'
  | 'too-large'
  | 'fetch-failed';

/** Where reading failed. Lines count from 1 and bytes from 0. */
export interface ReadPlace {
  file: string;
  line?: number;
  byte?: number;
}

/** A file could not be read. The message names the file, the line or byte, and the cause. */
export class ReadError extends Error {
  override readonly name = 'ReadError';
  readonly code: ReadErrorCode;
  /** The cause alone, without the place. */
  readonly reason: string;
  readonly place: ReadPlace;

  constructor(code: ReadErrorCode, reason: string, place: ReadPlace) {
    super(`${describePlace(place)}: ${reason}`);
    this.code = code;
    this.reason = reason;
    this.place = place;
  }
}

function describePlace({ file, line, byte }: ReadPlace): string {
  if (line !== undefined) return `${file}, line ${line}`;
  return byte === undefined ? file : `${file}, byte ${byte}`;
}
