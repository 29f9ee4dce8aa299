// Not comlink: a page downloads this once for itself and once for each worker.
import { ReadError } from '@facetry/formats/read-error.ts';
import { toError } from '../model/to-error.ts';
import { movedIn } from './move.ts';

/** An object's methods as its other end sees them. */
export type Calls<Api> = {
  [Name in keyof Api]: Api[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

type Methods = Record<string, (...args: unknown[]) => unknown>;

interface Call {
  id: number;
  name: string;
  args: unknown[];
}

/** Errors go in parts: a copy would lose their class and name, and their cause may have no copy. */
type Failure =
  | { readError: ConstructorParameters<typeof ReadError> }
  | Pick<Error, 'name' | 'message' | 'stack'>;

type Reply = { id: number } & ({ value: unknown } | { failure: Failure });

/** Stands for a call that could not be read, and whose id is therefore not known. */
const UNREAD = 'unread';

function pack(error: unknown): Failure {
  if (error instanceof ReadError) return { readError: [error.code, error.reason, error.place] };
  const { name, message, stack } = toError(error);
  return { name, message, stack };
}

function unpack(failure: Failure): Error {
  return 'readError' in failure
    ? new ReadError(...failure.readError)
    : Object.assign(new Error(failure.message), failure);
}

/** Answers calls to `api` that arrive on `port`, until `signal` aborts. */
export function answerCalls(api: object, port: MessagePort, signal: AbortSignal): void {
  port.onmessage = async ({ data: { id, name, args } }: MessageEvent<Call>) => {
    try {
      const value = await (api as Methods)[name](...args);
      port.postMessage({ id, value } satisfies Reply, movedIn([value]));
    } catch (error) {
      port.postMessage({ id, failure: pack(error) } satisfies Reply);
    }
  };
  port.onmessageerror = () => port.postMessage(UNREAD);
  onAbort(signal, () => port.close());
}

/** The caller's end of `answerCalls`. Once `signal` aborts, every call rejects with its reason. */
export function makeCalls<Api>(port: MessagePort, signal: AbortSignal): Calls<Api> {
  const waiting = new Map<number, Record<'resolve' | 'reject', (outcome: unknown) => void>>();
  let calls = 0;
  const rejectAll = (reason: unknown): void => {
    for (const { reject } of waiting.values()) reject(reason);
    waiting.clear();
  };
  const lost = (): void =>
    rejectAll(new Error('A message to or from a worker was lost. Memory may have run out.'));
  port.onmessageerror = lost;
  port.onmessage = ({ data }: MessageEvent<Reply | typeof UNREAD>) => {
    if (data === UNREAD) return lost();
    const caller = waiting.get(data.id);
    // The port may carry other messages too.
    if (!caller) return;
    waiting.delete(data.id);
    if ('value' in data) caller.resolve(data.value);
    else caller.reject(unpack(data.failure));
  };
  onAbort(signal, () => {
    port.close();
    rejectAll(signal.reason);
  });
  const call = (name: string, args: unknown[]): Promise<unknown> =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const id = calls++;
      port.postMessage({ id, name, args } satisfies Call, movedIn(args));
      waiting.set(id, { resolve, reject });
    });
  return new Proxy({} as Calls<Api>, {
    // Without this, awaiting the object would call a remote `then`.
    get: (_, name) =>
      name === 'then' || typeof name === 'symbol'
        ? undefined
        : (...args: unknown[]) => call(name, args),
  });
}

function onAbort(signal: AbortSignal, listener: () => void): void {
  if (signal.aborted) listener();
  else signal.addEventListener('abort', listener, { once: true });
}
