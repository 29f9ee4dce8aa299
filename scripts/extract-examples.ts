// Copies each ts and tsx block of the manual into .examples/, which tsconfig.json includes. An
// example is a whole module, and keeps its line numbers, so that an error points into its page.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const ROOT = join(import.meta.dirname, '..');
const TARGET = join(ROOT, '.examples');
const EXAMPLE = /^ *```(tsx?|typescript)\b.*\n([^]*?)^ *```/gm;

const pages = [
  ...readdirSync(ROOT),
  ...readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' }).map((name) =>
    join('docs', name),
  ),
].filter((path) => /\.mdx?$/.test(path));

rmSync(TARGET, { recursive: true, force: true });
for (const page of pages) {
  const text = readFileSync(join(ROOT, page), 'utf8');
  for (const { 1: language, 2: code, index } of text.matchAll(EXAMPLE)) {
    const line = text.slice(0, index).split('\n').length;
    mkdirSync(join(TARGET, page), { recursive: true });
    writeFileSync(
      join(TARGET, page, `${line}.${language === 'tsx' ? 'tsx' : 'ts'}`),
      `${'\n'.repeat(line)}${code}export {};\n`,
    );
  }
}
