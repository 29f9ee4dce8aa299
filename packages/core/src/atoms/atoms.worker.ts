import { receiveAtoms } from '../loading/receive-atoms.ts';
import { serveSessions } from '../workers/serve-sessions.ts';
import { AtomSession, type SourceFacts } from './structure/atom-session.ts';

class AtomWorker extends AtomSession {
  readonly #signal: AbortSignal;

  constructor(signal: AbortSignal) {
    super();
    this.#signal = signal;
  }

  async open(parcel: Parameters<typeof receiveAtoms>[0], name: string): Promise<SourceFacts> {
    return this.setFile(await receiveAtoms(parcel, this.#signal), name);
  }
}

export type { AtomWorker };

serveSessions((signal) => new AtomWorker(signal));
