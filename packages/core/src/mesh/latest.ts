import type { EngineHost } from '../model/engine.ts';

/** Something that takes a while to make from the settings. The old one serves until the new one is ready. */
export class Latest<Value extends { dispose(): void }> {
  value?: Value;
  readonly #host: Pick<EngineHost, 'track' | 'complain'>;
  readonly #changed: () => void;
  #inputs: unknown[];
  #abort?: AbortController;
  #work = Promise.resolve();

  /** `inputs` are those for which there is nothing to make. */
  constructor(
    host: Pick<EngineHost, 'track' | 'complain'>,
    changed: () => void,
    inputs: unknown[] = [],
  ) {
    this.#host = host;
    this.#changed = changed;
    this.#inputs = inputs;
  }

  /** Calls `make` unless the inputs are those of the last call. A failure is reported, and leaves no value. */
  want(
    inputs: unknown[],
    make: (signal: AbortSignal) => Promise<Value | undefined>,
  ): Promise<void> {
    if (inputs.every((input, i) => input === this.#inputs[i])) return this.#work;
    this.#inputs = inputs;
    this.#abort?.abort();
    const { signal } = (this.#abort = new AbortController());
    this.#work = make(signal)
      .catch((error: Error) => {
        if (!signal.aborted) this.#host.complain(error);
        return undefined;
      })
      .then((value) => {
        if (signal.aborted) return value?.dispose();
        if (value !== this.value) this.value?.dispose();
        this.value = value;
        this.#changed();
      });
    this.#host.track(this.#work);
    return this.#work;
  }

  dispose(): void {
    this.#abort?.abort();
    this.value?.dispose();
    this.value = undefined;
  }
}
