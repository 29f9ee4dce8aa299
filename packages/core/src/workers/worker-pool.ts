import { type Calls, makeCalls } from './calls.ts';
import { RunningWorker } from './running-worker.ts';
import type { WorkerScript } from './worker-factory.ts';

/** Up to here a job is over in about the time that a new worker takes to start. */
export const SMALL_JOB_BYTES = 4 << 20;

/** Past this many big jobs at once, they share workers too. */
const MAX_BIG_WORKERS = 6;

export interface SessionOptions {
  /** About how many bytes the job goes through; `Infinity` if unknown. */
  size: number;
  /** Closes the session. */
  signal?: AbortSignal;
}

/** One model's own object in a worker. */
export interface Session<Api> {
  calls: Calls<Api>;
  /** Aborts when the session is closed, or with an `Error` that says how its worker died. */
  signal: AbortSignal;
  /** Rejects the calls under way with an `AbortError`. */
  close(): void;
}

/**
 * The workers that run one script. Small jobs share a single worker. A big job gets its own, so
 * that it holds up nobody and closing its session stops it even in the middle of a loop.
 */
export class WorkerPool<Api> {
  readonly #script: WorkerScript;
  readonly #small = new Set<RunningWorker>();
  readonly #big = new Set<RunningWorker>();
  /** Started ahead of a job, whose size will decide which kind it becomes. */
  #spare?: RunningWorker;

  constructor(script: WorkerScript) {
    this.#script = script;
  }

  /** Starts the first worker before its job is known. It waits for one until `signal` aborts. */
  prepare(signal: AbortSignal): void {
    if (signal.aborted || this.#small.size + this.#big.size > 0) return;
    (this.#spare ??= this.#start()).keep(signal);
  }

  open({ size, signal }: SessionOptions): Session<Api> {
    signal?.throwIfAborted();
    const session = new AbortController();
    const close = (): void => session.abort();
    signal?.addEventListener('abort', close, { signal: session.signal });
    const { port1, port2 } = new MessageChannel();
    const worker =
      size <= SMALL_JOB_BYTES ? this.#pick(this.#small, 1) : this.#pick(this.#big, MAX_BIG_WORKERS);
    worker.attach(session, port2);
    return { calls: makeCalls<Api>(port1, session.signal), signal: session.signal, close };
  }

  #pick(workers: Set<RunningWorker>, most: number): RunningWorker {
    if (workers.size >= most) return [...workers].reduce((a, b) => (b.load < a.load ? b : a));
    const worker = this.#spare ?? this.#start();
    this.#spare = undefined;
    workers.add(worker);
    return worker;
  }

  #start(): RunningWorker {
    const worker = new RunningWorker(this.#script, () => {
      this.#small.delete(worker);
      this.#big.delete(worker);
      if (this.#spare === worker) this.#spare = undefined;
    });
    return worker;
  }
}
