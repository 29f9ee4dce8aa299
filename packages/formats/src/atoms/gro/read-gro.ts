import type { Input } from '../../io/input.ts';
import type { Scanner } from '../../io/scanner.ts';
import type { AtomFrame, Cell } from '../../types.ts';
import { ANGSTROMS_A_NANOMETRE, cellFromNumbers } from '../cell.ts';
import { textFrames } from '../frames/text-frames.ts';
import { guessElements } from '../guess-element.ts';
import type { AtomContext, AtomFrames } from '../reader.ts';
import { findVectors } from '../table/columns.ts';
import { eachRow, expectContent, lineText, readCount, toContent } from '../table/lines.ts';
import { readAtomLines } from './atom-lines.ts';

export async function readGro(input: Input, context: AtomContext): Promise<AtomFrames> {
  return textFrames(input, context, {
    async read(scanner) {
      const header = await readHeader(scanner);
      if (!header) return undefined;
      const frame = await readAtomLines(scanner, header.count);
      frame.cell = await readBox(scanner);
      frame.properties = propertiesOf(header.title);
      guessElements(frame, context);
      findVectors(frame);
      return frame;
    },
    async skip(scanner) {
      const header = await readHeader(scanner);
      if (header) await eachRow(scanner, header.count + 1, 'lines of a frame');
      return header !== undefined;
    },
  });
}

async function readHeader(scanner: Scanner): Promise<{ title: string; count: number } | undefined> {
  if (!(await toContent(scanner))) return undefined;
  const title = lineText(scanner);
  scanner.nextLine();
  await expectContent(scanner, 'the number of atoms');
  // After an empty title, the line that was taken for one is the count.
  if (/^\d{1,8}$/.test(title) && !/^\d+$/.test(lineText(scanner))) {
    return { title: '', count: Number(title) };
  }
  const count = readCount(scanner);
  scanner.nextLine();
  return { title, count };
}

/** Three lengths, or the diagonal and then the six other components. */
async function readBox(scanner: Scanner): Promise<Cell | undefined> {
  await expectContent(scanner, 'the box');
  const line = scanner.text(scanner.lineStart, scanner.lineEnd());
  const box = new Float64Array(9);
  let found = scanner.tryNumbers(box);
  if (!scanner.atLineEnd()) {
    // Numbers of five decimals that fill their ten columns touch.
    const touching = /^(\s*-?\d+\.\d{5})+\s*$/.test(line.slice(0, 200)) ? line : '';
    const numbers = touching.match(/-?\d+\.\d{5}/g)?.slice(0, 9) ?? [];
    box.set(numbers.map(Number));
    found = numbers.length;
  }
  if (found !== 3 && found !== 9) {
    scanner.fail('expected a box of three or nine numbers; check the number of atoms');
  }
  scanner.nextLine();
  const rows = [0, 3, 4, 5, 1, 6, 7, 8, 2].map((at) => box[at] + 0);
  return cellFromNumbers(rows, ANGSTROMS_A_NANOMETRE);
}

function propertiesOf(title: string): AtomFrame['properties'] {
  const properties: AtomFrame['properties'] = title ? { title } : {};
  const time = /\bt=\s*(-?\d+\.?\d*)/.exec(title);
  const step = /\bstep=\s*(\d+)/.exec(title);
  if (time) properties.time = Number(time[1]);
  if (step) properties.step = Number(step[1]);
  return properties;
}
