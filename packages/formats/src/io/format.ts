import { ReadError } from '../read-error.ts';
import type { Input } from './input.ts';

/** The start of a file, inflated, for telling its format. */
export interface Head {
  /** Up to 16 KiB. */
  bytes: Uint8Array;
  /** The same as text, without a byte-order mark and with every line end as `\n`. */
  readonly text: string;
  /** The whole file's length, where it is known. */
  size?: number;
}

/** `yes` is proof and overrules the name. `maybe` fits, and the name decides among such. */
export type Match = 'yes' | 'maybe' | 'no';

/** How to recognise a format. It holds no reader code. */
export interface Format {
  name: string;
  /** In lower case, without the dot. */
  extensions: readonly string[];
  /** For files known by their whole name, such as POSCAR. */
  fileNames?: RegExp;
  signature?(head: Head): Match;
}

/** The readers of a family are downloaded together. */
export type Family = 'mesh' | 'gltf' | '3mf' | 'atoms';

export interface BuiltInFormat extends Format {
  family: Family;
}

export interface Detection<F extends Format> {
  format: F;
  /** Set where the format is a guess, or contradicts the name. */
  warning?: string;
}

const SCORES = { yes: 4, maybe: 2, no: 0 };
export const HTML =
  /^\s*(?:<\?xml[^>]*>\s*)?(?:<!--[^]*?-->\s*)?<(?:!doctype\s+html|html|head|body)\b/i;
const decoder = new TextDecoder();

/**
 * Chooses a format from content and name together; among equals the first wins. `wanted` is the
 * caller's `format` option, a name or an extension, and settles it.
 */
export function chooseFormat<F extends Format>(
  input: Pick<Input, 'name' | 'size' | 'head'>,
  formats: readonly F[],
  wanted?: string,
): Detection<F> {
  const head = headOf(input);
  const place = { file: input.name };
  const named = formats.filter((format) => isNamedFor(input.name, format));
  const sure = wanted ? undefined : named.find((format) => format.signature?.(head) === 'yes');
  if (sure) return { format: sure };
  refuseImpostors(head, input.name);

  if (wanted) {
    const key = wanted.toLowerCase().replace(/^\./, '');
    const format =
      formats.find((candidate) => candidate.name.toLowerCase() === key) ??
      formats.find((candidate) => candidate.extensions.includes(key));
    if (format) return { format };
    throw new ReadError('unknown-format', `there is no format named "${wanted}"`, place);
  }

  const [best] = formats
    .map((format) => {
      // A format without a signature has only its name to go by, so that counts as proof.
      const match = format.signature?.(head) ?? (named.includes(format) ? 'yes' : 'no');
      return { format, match, score: SCORES[match] + Number(named.includes(format)) };
    })
    .sort((a, b) => b.score - a.score);
  if (!best?.score) {
    const known = formats.map((format) => format.name).join(', ');
    const reason = `neither its content nor its name fits a known format (${known})`;
    throw new ReadError('unknown-format', reason, place);
  }
  const { format, match } = best;
  if (named.includes(format) || (match === 'yes' && named.length === 0)) return { format };
  return { format, warning: `The file was read as ${format.name}, going by its content.` };
}

/** Whether a file's name, `.gz` aside, is one that the format uses. */
export function isNamedFor(fileName: string, format: Format): boolean {
  const name = fileName.replace(/\.gz$/i, '');
  const dot = name.lastIndexOf('.');
  const extension = dot < 0 ? '' : name.slice(dot + 1).toLowerCase();
  return format.extensions.includes(extension) || format.fileNames?.test(name) === true;
}

function headOf({ head: bytes, size }: Pick<Input, 'size' | 'head'>): Head {
  let text: string | undefined;
  return {
    bytes,
    size,
    get text() {
      return (text ??= decoder.decode(bytes).replace(/\r\n?/g, '\n'));
    },
  };
}

/** Names the things that often arrive in place of a model. */
function refuseImpostors({ bytes, size, text }: Head, file: string): void {
  const place = { file };
  if (size === bytes.length && text.trim() === '') {
    throw new ReadError('empty', 'the file holds only blank space', place);
  }
  if (HTML.test(text)) {
    const reason = 'this is an HTML page, not a model; check that the address is of the raw file';
    throw new ReadError('unknown-format', reason, place);
  }
  if (text.startsWith('version https://git-lfs')) {
    const reason = 'this is a Git LFS pointer, not the model; run "git lfs pull"';
    throw new ReadError('unknown-format', reason, place);
  }
  if (bytes[0] + bytes[1] === 0xff + 0xfe && bytes[2] * bytes[3] === 0 && bytes[2] !== bytes[3]) {
    throw new ReadError('unsupported', 'the text is UTF-16; save it as UTF-8', place);
  }
}

/** Whether the bytes from `at` on are the codes of these characters. */
export function hasMagic({ bytes }: Head, magic: string, at = 0): boolean {
  return String.fromCharCode(...bytes.subarray(at, at + magic.length)) === magic;
}
