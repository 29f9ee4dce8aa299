import type { Input } from '../../io/input.ts';
import { Scanner } from '../../io/scanner.ts';
import type { AtomContext, AtomFrames } from '../reader.ts';
import { blockFrames } from './block-frames.ts';
import { CifParser } from './cif-parser.ts';

/** Reads mmCIF and small-molecule CIF, which differ only in what their blocks hold. */
export function readCif(input: Input, context: AtomContext): Promise<AtomFrames> {
  return blockFrames(input, context, async () => {
    const scanner = new Scanner(input);
    const parser = new CifParser(scanner, context);
    while (await scanner.fill()) {
      context.assertOpen();
      parser.scanWindow();
    }
    return parser.finish();
  });
}
