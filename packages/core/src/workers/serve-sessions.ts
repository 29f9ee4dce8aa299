import { answerCalls } from './calls.ts';
import type { Greeting, PageMessage } from './protocol.ts';

/**
 * The last line of a `*.worker.ts` file. A worker may serve many models, so all of a model's state
 * belongs in the object that `create` makes for it. `signal` aborts when its session is closed.
 */
export function serveSessions(create: (signal: AbortSignal) => object): void {
  const sessions = new Map<number, AbortController>();
  addEventListener('message', ({ data }: MessageEvent<PageMessage>) => {
    if ('open' in data) {
      const session = new AbortController();
      sessions.set(data.open, session);
      answerCalls(create(session.signal), data.port, session.signal);
    } else {
      sessions.get(data.close)?.abort();
      sessions.delete(data.close);
    }
  });
  void holdLock().then((lock) => postMessage({ lock } satisfies Greeting));
}

/** No event tells a page that its worker was ended, but the worker's locks come free. */
function holdLock(): Promise<string | undefined> {
  return new Promise<string>((held, refused) => {
    const name = `facetry-${crypto.randomUUID()}`;
    navigator.locks.request(name, () => new Promise(() => held(name))).catch(refused);
    // Insecure and sandboxed pages have no locks, and rely on the worker's error event.
  }).catch(() => undefined);
}
