import { ReadError } from '@facetry/formats/read-error.ts';
import { expose, wrap } from 'comlink';

/** An object's methods as its other end sees them. */
export type Calls<Api> = {
  [Name in keyof Api]: Api[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

type Methods = Record<string, (...args: unknown[]) => unknown>;

/** Comlink keeps only an error's name, message and stack, but passes plain objects as they are. */
interface PackedReadError {
  readError: ConstructorParameters<typeof ReadError>;
}

function pack(error: unknown): unknown {
  if (!(error instanceof ReadError)) return error;
  return { readError: [error.code, error.reason, error.place] } satisfies PackedReadError;
}

function unpack(error: unknown): unknown {
  const packed = (error as Partial<PackedReadError> | undefined)?.readError;
  return packed ? new ReadError(...packed) : error;
}

function methodsOf(call: (name: string, args: unknown[]) => Promise<unknown>): Methods {
  return new Proxy<Methods>(
    {},
    {
      // Without this, awaiting the object would call a remote `then`.
      get: (_, name) =>
        name === 'then' || typeof name === 'symbol'
          ? undefined
          : (...args: unknown[]) => call(name, args),
    },
  );
}

/** Answers calls to `api` that arrive on `port`, until `signal` aborts. */
export function answerCalls(api: object, port: MessagePort, signal: AbortSignal): void {
  const methods = methodsOf(async (name, args) => {
    try {
      return await (api as Methods)[name](...args);
    } catch (error) {
      throw pack(error);
    }
  });
  expose(methods, port);
  onAbort(signal, () => port.close());
}

/** The caller's end of `answerCalls`. Once `signal` aborts, every call rejects with its reason. */
export function makeCalls<Api>(port: MessagePort, signal: AbortSignal): Calls<Api> {
  const remote = wrap<Methods>(port);
  // Racing each call against one lasting promise would keep every result alive.
  const waiting = new Set<(reason: unknown) => void>();
  onAbort(signal, () => {
    port.close();
    for (const reject of waiting) reject(signal.reason);
    waiting.clear();
  });
  return methodsOf(
    (name, args) =>
      new Promise((resolve, reject) => {
        signal.throwIfAborted();
        waiting.add(reject);
        void remote[name](...args)
          .then(resolve, (error: unknown) => reject(unpack(error)))
          .finally(() => waiting.delete(reject));
      }),
  ) as Calls<Api>;
}

function onAbort(signal: AbortSignal, listener: () => void): void {
  if (signal.aborted) listener();
  else signal.addEventListener('abort', listener, { once: true });
}
