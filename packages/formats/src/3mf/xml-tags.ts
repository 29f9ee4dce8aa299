import { checkLimit, LIMITS } from '../io/limits.ts';
import type { TextCursor } from '../io/numbers.ts';
import { windowsOf, type Breaks } from '../io/windows.ts';
import { ReadError, type ReadErrorCode } from '../read-error.ts';

/** By local name, without any namespace prefix. */
export type Attributes = Map<string, string>;

export interface TagHandler {
  open(name: string, attributes: Attributes): void;
  close?(name: string): void;
  /** A short cut for the tags that make up nearly all of a file. It moves `pos` past those it takes. */
  readBulk?(): void;
}

const LESS = 60;
const GREATER = 62;
const TAG_BREAKS: Breaks = {
  first: (bytes) => Math.max(bytes.indexOf(LESS, 1), 0),
  last: (bytes) => Math.max(bytes.lastIndexOf(LESS), 0),
};
const ATTRIBUTE = /\s([^\s=]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;
const ENTITIES: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };
const decoder = new TextDecoder();

/**
 * Streams the tags of an XML part. It works on bytes, since a model can be longer than a string,
 * and never expands a DTD, which 3MF forbids. A window always ends just before a `<`.
 */
export class XmlTags implements TextCursor {
  bytes: Uint8Array = new Uint8Array(0);
  pos = 0;
  /** The names of the open elements. */
  readonly path: string[] = [];
  readonly file: string;
  private offset = 0;
  /** What ends the comment or CDATA section that is open. */
  private until = '';

  constructor(file: string) {
    this.file = file;
  }

  async read(chunks: AsyncIterable<Uint8Array>, handler: TagHandler): Promise<void> {
    for await (const bytes of windowsOf(chunks, TAG_BREAKS, this.file)) {
      this.offset += this.bytes.length;
      this.bytes = bytes;
      this.pos = 0;
      if (this.offset === 0 && bytes[0] >= 0xfe)
        this.fail('3MF requires UTF-8, not UTF-16', 'unsupported');
      while (this.pos < bytes.length) {
        if (this.until) this.skipSection();
        else handler.readBulk?.();
        const start = this.until ? -1 : bytes.indexOf(LESS, this.pos);
        this.pos = start < 0 ? bytes.length : start;
        if (start >= 0) this.readTag(handler);
      }
    }
    if (this.path.length > 0) this.fail(`the XML ends inside <${this.path.at(-1)}>`, 'truncated');
  }

  fail(reason: string, code: ReadErrorCode = 'malformed'): never {
    throw new ReadError(code, reason, { file: this.file, byte: this.offset + this.pos });
  }

  private skipSection(): void {
    const { bytes, until } = this;
    const mark = until.charCodeAt(0);
    let end = this.pos + 1;
    do end = bytes.indexOf(GREATER, end + 1);
    while (end >= 0 && (bytes[end - 1] !== mark || bytes[end - 2] !== mark));
    if (end >= 0) this.until = '';
    this.pos = end < 0 ? bytes.length : end + 1;
  }

  private readTag(handler: TagHandler): void {
    const { bytes, pos, path } = this;
    if (bytes[pos + 1] === 33) {
      this.until =
        { 45: '-->', 91: ']]>' }[bytes[pos + 2]] ?? this.fail('3MF does not allow a DTD');
      this.pos += 3;
      return;
    }
    let end = pos + 1;
    for (let quote = 0; quote !== 0 || bytes[end] !== GREATER; end++) {
      if (end >= bytes.length || bytes[end] === LESS) this.fail('a tag is not closed');
      if (bytes[end] === quote) quote = 0;
      else if (quote === 0 && (bytes[end] === 34 || bytes[end] === 39)) quote = bytes[end];
    }
    const text = decoder.decode(bytes.subarray(pos + 1, end));
    const name = localName(/^\/?([^\s/]*)/.exec(text)![1]);
    if (text[0] !== '/' && text[0] !== '?') {
      const attributes: Attributes = new Map();
      for (const [, key, double, single] of text.matchAll(ATTRIBUTE)) {
        // An extension's attribute must not hide the core's of the same name.
        if (!key.includes(':') || !attributes.has(localName(key)))
          attributes.set(localName(key), unescape(double ?? single));
      }
      handler.open(name, attributes);
      checkLimit(path.push(name), LIMITS.nesting, 'levels of XML', { file: this.file });
    }
    if (text[0] === '/' || text.endsWith('/')) {
      if (path.pop() !== name) this.fail(`</${name.slice(0, 40)}> closes no open element`);
      handler.close?.(name);
    }
    this.pos = end + 1;
  }
}

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

function unescape(text: string): string {
  return text.replace(/&(lt|gt|amp|quot|apos|#\d+|#x[\da-fA-F]+);/g, (whole, name: string) => {
    const code = Number(`0${name.slice(1)}`);
    return ENTITIES[name] ?? (code <= 0x10ffff ? String.fromCodePoint(code) : whole);
  });
}
