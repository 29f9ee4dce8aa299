import type { AtomFile, AtomFrame } from '@facetry/formats';
import { fingerprint } from '../../model/fingerprint.ts';
import type { ModelFacts } from '../../store/object-entry.ts';
import { move } from '../../workers/move.ts';
import type { AtomData, BondSettings, ExpressionProblem } from '../atom-settings.ts';
import type { ShaderGuess } from '../draw/warm-up.ts';
import { compile } from '../expression/compile.ts';
import { ExpressionError } from '../expression/expression-error.ts';
import { rowsWhere } from '../expression/terms.ts';
import { checkAtomCount, explainMemory } from '../limits.ts';
import { traitsOf } from '../shader-guess.ts';
import { ArrayInbox, type SlicedArray } from '../sliced-arrays.ts';
import { Frames } from './frames.ts';
import { bitsOf } from './row-bits.ts';
import { SceneBuilder } from './scene-builder.ts';
import type { SceneArrays, SceneRequest, SceneUpdate, Spheres } from './scene-request.ts';
import { describeRow, toStructure, type Structure } from './structure.ts';

export type SourceFacts = Pick<ModelFacts, 'format' | 'fingerprint' | 'fileUnit' | 'upAxis'> & {
  traits: ShaderGuess;
};

/** One model's atoms in a worker. The page waits for each `update` before it asks for the next. */
export class AtomSession {
  readonly #builder = new SceneBuilder();
  readonly #inbox = new ArrayInbox();
  #file?: AtomFile;
  #frames?: Frames;
  #name = 'data';
  #current?: Structure;
  /** The frame asked for, and the one that the file has for it. */
  #asked = 0;
  #frame = 0;

  async setFile(file: AtomFile, name: string): Promise<SourceFacts> {
    this.#file = file;
    this.#name = name;
    this.#frames = new Frames(file);
    const facts = this.#begin(await this.#frames.get(0));
    return { ...facts, format: file.format };
  }

  receive(array: SlicedArray, offset: number, bytes: Uint8Array): void {
    this.#inbox.receive(array, offset, bytes);
  }

  /** Its large arrays have come ahead, through `receive`. */
  setData(data: AtomData, points: boolean): SourceFacts {
    this.#builder.spacing.points = points;
    return this.#begin(toStructure(this.#inbox.assemble(data)));
  }

  async count(): Promise<{ frameCount: number; warnings: string[] }> {
    const frameCount = (await this.#frames?.count()) ?? 1;
    return { frameCount, warnings: this.#warnings() };
  }

  async update(
    request: SceneRequest,
    { positions, selection }: SceneArrays = {},
  ): Promise<SceneUpdate> {
    await this.#seek(request.settings.frame ?? 0);
    const fits = positions?.length === this.#current!.positions.length;
    const structure = positions && fits ? { ...this.#current!, positions } : this.#current!;
    try {
      checkAtomCount(structure.count, this.#name);
      const update = this.#builder.update(structure, request, selection);
      this.#current = structure;
      Object.assign(update.facts, { shownFrame: this.#frame, warnings: this.#warnings() });
      return move(update);
    } catch (error) {
      throw explainMemory(error, structure.count, this.#name);
    }
  }

  forgetSent(): void {
    this.#builder.stages.forgetSent();
  }

  spheres(): Spheres {
    return move(this.#builder.spheres());
  }

  visible(): { bits?: Uint32Array } {
    return move({ bits: this.#builder.visibleBits() });
  }

  /** Two rows a bond. */
  bonds(settings?: BondSettings): Uint32Array {
    const { direct, crossing } = this.#builder.bonds(settings);
    const [complaint] = this.#builder.stages.takeComplaints();
    if (complaint) {
      this.#builder.stages.drop('bonds');
      throw new Error(complaint);
    }
    const pairs = new Uint32Array(direct.length + crossing.length);
    pairs.set(direct.array.subarray(0, direct.length));
    pairs.set(crossing.array.subarray(0, crossing.length), direct.length);
    return move(pairs);
  }

  /** Reads and indexes the likely next frame, while the page uploads and draws this one. */
  async prefetch(request: SceneRequest): Promise<void> {
    const next = await this.#frames?.prefetch();
    if (next) this.#builder.anticipate(next, request);
  }

  describe(row: number): Record<string, number | string> {
    return describeRow(this.#builder.structure, row);
  }

  /** Sent as a copy. */
  frame(): AtomFrame {
    const { structure } = this.#builder;
    return { ...structure, elements: structure.elements ?? new Uint8Array(structure.count) };
  }

  /** A bit a row. An error's own fields would not cross to the page, so a problem is returned. */
  query(
    text: string,
    selection: Uint32Array = new Uint32Array(),
  ): { bits: Uint32Array } | ExpressionProblem {
    const scope = this.#builder.scope(selection);
    try {
      const { count } = scope.structure;
      return move({ bits: bitsOf(rowsWhere(compile(text, scope), count), count) });
    } catch (error) {
      if (error instanceof ExpressionError) return error.problem;
      throw error;
    }
  }

  #warnings(): string[] {
    return this.#file?.warnings ?? [];
  }

  #begin(structure: Structure): SourceFacts {
    this.#current = structure;
    return {
      fingerprint: fingerprint(structure.count, structure.positions),
      traits: traitsOf(structure),
      fileUnit: this.#builder.spacing.points ? undefined : 'Å',
      // Simulations lay their slabs and sheets in the xy plane.
      upAxis: structure.cell ? 'z' : undefined,
    };
  }

  /** A frame that is not there or cannot be read leaves another on show. */
  async #seek(asked: number): Promise<void> {
    const frames = this.#frames;
    if (asked === this.#asked || !frames) return;
    this.#asked = asked;
    const show = async (frame: number): Promise<void> => {
      this.#current = await frames.get(frame);
      this.#frame = frame;
    };
    try {
      await show(asked);
    } catch (error) {
      const last = (await frames.count()) - 1;
      const exists = Number.isInteger(asked) && asked >= 0 && asked <= last;
      const absent = `${this.#name} has no frame ${asked}: its frames run from 0 to ${last}.`;
      this.#builder.stages.complain(exists ? (error as Error).message : absent);
      if (asked > last) await show(last);
    }
  }
}
