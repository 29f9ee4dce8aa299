import { getDotPath, safeParse } from 'valibot';
import { checkLimit, LIMITS } from '../io/limits.ts';
import { viewOf } from '../io/words.ts';
import { ReadError } from '../read-error.ts';
import { GLTF, type Gltf } from './schema.ts';

const GLB_MAGIC = 0x46546c67;
const JSON_CHUNK = 0x4e4f534a;
const BIN_CHUNK = 0x004e4942;
const OLD_VERSION = 'only glTF 2 is supported; convert the file with gltf-pipeline';

export interface Container {
  json: Gltf;
  /** A GLB file's own buffer. */
  binary?: Uint8Array;
}

/** Opens either form, JSON or GLB. */
export function openContainer(bytes: Uint8Array, file: string): Container {
  const view = viewOf(bytes);
  if (bytes.length < 4 || view.getUint32(0, true) !== GLB_MAGIC)
    return { json: parse(bytes, file) };

  function need(end: number): void {
    if (end <= bytes.length) return;
    throw new ReadError('truncated', `the file ends before byte ${end}`, {
      file,
      byte: bytes.length,
    });
  }
  need(20);
  if (view.getUint32(4, true) !== 2)
    throw new ReadError('unsupported', OLD_VERSION, { file, byte: 4 });
  const end = Math.min(view.getUint32(8, true), bytes.length);
  const chunks = new Map<number, Uint8Array>();
  for (let at = 12; at + 8 <= end;) {
    const [length, type] = [view.getUint32(at, true), view.getUint32(at + 4, true)];
    need(at + 8 + length);
    if ((type === JSON_CHUNK || type === BIN_CHUNK) && !chunks.has(type)) {
      chunks.set(type, bytes.subarray(at + 8, at + 8 + length));
    }
    at += 8 + length;
  }
  if (!chunks.has(BIN_CHUNK)) need(view.getUint32(8, true));
  const text = chunks.get(JSON_CHUNK);
  if (!text) throw new ReadError('malformed', 'the JSON chunk is missing', { file, byte: 12 });
  // Some writers pad with zeros where the specification asks for spaces.
  const json = parse(text.subarray(0, text.findLastIndex((byte) => byte !== 0) + 1), file);
  return { json, binary: chunks.get(BIN_CHUNK) };
}

function parse(bytes: Uint8Array, file: string): Gltf {
  checkLimit(bytes.length, LIMITS.jsonBytes, 'bytes of JSON', { file });
  const text = new TextDecoder().decode(bytes);
  let value: { asset?: { version?: unknown } } | null;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const position = Number(/position (\d+)/.exec(message)?.[1] ?? NaN);
    const cut =
      text.trimStart().startsWith('{') &&
      (position >= text.trimEnd().length || /end of/.test(message));
    const line =
      position >= 0 || cut
        ? text.slice(0, cut ? undefined : position).split('\n').length
        : undefined;
    throw new ReadError(cut ? 'truncated' : 'malformed', `the JSON is not valid (${message})`, {
      file,
      line,
    });
  }
  const version = value?.asset?.version;
  if (version === 1 || (typeof version === 'string' && !version.startsWith('2'))) {
    throw new ReadError('unsupported', OLD_VERSION, { file });
  }
  const result = safeParse(GLTF, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const reason = `${getDotPath(issue) ?? 'the JSON'} is not valid glTF (${issue.message.slice(0, 120)})`;
  throw new ReadError('malformed', reason, { file });
}
