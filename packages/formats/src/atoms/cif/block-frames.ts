import type { Input } from '../../io/input.ts';
import { ReadError } from '../../read-error.ts';
import type { AtomFrame } from '../../types.ts';
import { cutFrameWarning } from '../frames/indexed-frames.ts';
import type { AtomContext, AtomFrames } from '../reader.ts';
import type { CifBlock } from './cif-block.ts';
import { componentFrame, crystalFrame, hasComponent, hasCrystal } from './crystal.ts';
import { modelFrame, modelsOf, pickModel } from './models.ts';

type Maker = () => AtomFrame | Promise<AtomFrame>;

/**
 * Every model of every block is a frame. A block is parsed whole, because its cell and bonds may
 * follow its atoms. A lone model's arrays are handed over, not copied, and parsed again if need be.
 */
export async function blockFrames(
  input: Input,
  context: AtomContext,
  parse: () => Promise<CifBlock[]>,
): Promise<AtomFrames> {
  async function load(): Promise<Maker[]> {
    const blocks = await parse();
    const found = blocks.flatMap((block) =>
      makersOf(block, blocks.length === 1, input.name, context),
    );
    if (found.length > 0) return found;
    const reason =
      'the file has no atom_site rows with coordinates; is it cut off, or of other data?';
    throw new ReadError('malformed', reason, { file: input.name });
  }

  let makers: Maker[] | undefined = await load();
  const count = makers.length;
  return {
    count: async () => count,
    async read(index) {
      if (index >= count) return undefined;
      const kept = makers;
      if (count === 1) makers = undefined;
      return (kept ?? (await load()))[index]();
    },
  };
}

function makersOf(block: CifBlock, alone: boolean, file: string, context: AtomContext): Maker[] {
  const { sites, ending } = block;
  if (!sites) {
    if (hasCrystal(block)) return [() => crystalFrame(block, file, context)];
    return hasComponent(block) ? [() => componentFrame(block, file, context)] : [];
  }
  const models = modelsOf(sites);
  if (alone && models.length === 1 && ending !== 'in a row') {
    return [() => modelFrame(sites, block, context)];
  }
  const isShort = models.length > 1 && models.at(-1)!.count < models[0].count;
  if (ending === 'in a row' && models.length < 2) {
    throw new ReadError('truncated', `the file ends inside atom ${sites.count + 1}`, { file });
  }
  if (ending && isShort) models.pop();
  if (ending === 'in a row' || (ending && isShort)) context.warn(cutFrameWarning(models.length));
  return models.map((model) => () => modelFrame(pickModel(sites, model), block, context));
}
