import type { Greeting, PageMessage } from './protocol.ts';
import { createWorker, type WorkerScript } from './worker-factory.ts';

const BLOCKED =
  'could not start. If a Content Security Policy is set, allow `worker-src blob:`, or serve the files in facetry/workers and call setWorkerFactory()';

/** One worker thread and the sessions on it. It ends with its last session. */
export class RunningWorker {
  readonly #name: string;
  readonly #worker: Promise<Worker | void>;
  readonly #sessions = new Map<number, AbortController>();
  readonly #life = new AbortController();
  #nextId = 0;
  #keepers = 0;

  constructor(script: WorkerScript, onEnd: () => void) {
    this.#name = script.name;
    this.#life.signal.addEventListener('abort', onEnd);
    this.#worker = createWorker(script).then(
      (worker) => this.#watch(worker),
      (cause: unknown) => this.#fail(BLOCKED, cause),
    );
  }

  get load(): number {
    return this.#sessions.size;
  }

  /** A worker that has had no session ends when every such signal has aborted. */
  keep(signal: AbortSignal): void {
    this.#keepers++;
    const release = (): void => {
      if (--this.#keepers === 0 && this.#sessions.size === 0) this.#life.abort();
    };
    signal.addEventListener('abort', release, { signal: this.#life.signal });
  }

  /** Serves `port` until `session` aborts. If the worker dies, it aborts `session` with the cause. */
  attach(session: AbortController, port: MessagePort): void {
    const id = this.#nextId++;
    this.#sessions.set(id, session);
    this.#post({ open: id, port }, [port]);
    session.signal.addEventListener('abort', () => {
      this.#sessions.delete(id);
      if (this.#sessions.size === 0) this.#life.abort();
      else this.#post({ close: id });
    });
  }

  #post(message: PageMessage, transfer: Transferable[] = []): void {
    void this.#worker.then((worker) => worker?.postMessage(message, transfer));
  }

  #watch(worker: Worker): Worker | void {
    const { signal } = this.#life;
    if (signal.aborted) return worker.terminate();
    signal.addEventListener('abort', () => worker.terminate());
    worker.addEventListener(
      'error',
      (event) => {
        // Reported through the calls, so it must not also reach the host page's error handler.
        event.preventDefault();
        this.#fail(event.message ? `stopped: ${event.message}` : BLOCKED);
      },
      { signal },
    );
    worker.addEventListener(
      'message',
      ({ data: { lock } }: MessageEvent<Greeting>) => {
        if (!lock) return;
        const ended = (): void =>
          this.#fail('was ended by the browser, perhaps for lack of memory');
        navigator.locks.request(lock, { signal }, ended).catch(() => {});
      },
      { signal, once: true },
    );
    return worker;
  }

  #fail(what: string, cause?: unknown): void {
    const error = new Error(`Facetry's "${this.#name}" worker ${what}.`, { cause });
    this.#life.abort();
    for (const session of this.#sessions.values()) session.abort(error);
  }
}
