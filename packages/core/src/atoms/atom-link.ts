import { atomPool } from '../loading/pools.ts';
import { sendAtoms } from '../loading/send-atoms.ts';
import type { Content } from '../model/engine.ts';
import { move } from '../workers/move.ts';
import type { Session } from '../workers/worker-pool.ts';
import type { AtomWorker } from './atoms.worker.ts';
import { checkAtomData } from './check-atom-data.ts';
import { sendInSlices } from './sliced-arrays.ts';
import type { SourceFacts } from './structure/atom-session.ts';

/** A model's session in a worker, where its atoms live for as long as it does. */
export class AtomLink {
  readonly #signal: AbortSignal;
  #session?: Session<AtomWorker>;
  /** About how many bytes the content has. */
  size = 0;

  constructor(signal: AbortSignal) {
    this.#signal = signal;
  }

  get calls(): Session<AtomWorker>['calls'] {
    if (!this.#session) throw new Error('No atoms are loaded yet.');
    return this.#session.calls;
  }

  async send(content: Content): Promise<SourceFacts> {
    if ('input' in content) {
      const { input } = content;
      this.#open(input.size);
      return this.calls.open(sendAtoms(input), input.name);
    }
    if (!('atoms' in content)) throw new TypeError('<AtomCloud> cannot show a mesh.');
    const data = checkAtomData(content.atoms);
    this.#open(data.positions.byteLength);
    const rest = await sendInSlices(data, (array, offset, bytes) =>
      this.calls.receive(array, offset, move(bytes)),
    );
    return this.calls.setData(rest, !!content.points);
  }

  #open(size: number): void {
    this.size = size;
    if (this.#session?.signal.aborted === false) return;
    this.#session = atomPool.open({ size, signal: this.#signal });
  }
}
