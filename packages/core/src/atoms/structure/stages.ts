function same(a: readonly unknown[] | undefined, b: readonly unknown[]): boolean {
  return a?.length === b.length && a.every((value, i) => Object.is(value, b[i]));
}

/** Remembers what each step of an update was made from, so that it runs only when that changes. */
export class Stages {
  readonly #kept = new Map<string, { inputs: readonly unknown[]; value: unknown }>();
  readonly #sent = new Map<string, readonly unknown[]>();
  readonly #complaints: string[] = [];

  /** A result that stays in the worker. */
  keep<Value>(name: string, inputs: readonly unknown[], make: () => Value): Value {
    if (!same(this.#kept.get(name)?.inputs, inputs)) {
      // The old value may be large, so it goes first.
      this.#kept.delete(name);
      this.#kept.set(name, { inputs, value: make() });
    }
    return this.#kept.get(name)!.value as Value;
  }

  drop(name: string): undefined {
    this.#kept.delete(name);
  }

  hasSent(name: string, inputs: readonly unknown[]): boolean {
    return same(this.#sent.get(name), inputs);
  }

  /** A result that moves to the page. Undefined if the page has it already. */
  send<Value>(name: string, inputs: readonly unknown[], make: () => Value): Value | undefined {
    if (this.hasSent(name, inputs)) return undefined;
    this.#sent.set(name, inputs);
    return make();
  }

  /** For a step that a bad setting can break: the user hears of it, and the model stays on show. */
  attempt<Value>(make: () => Value, instead: () => Value): Value {
    try {
      return make();
    } catch (error) {
      this.complain((error as Error).message);
      return instead();
    }
  }

  complain(message: string): void {
    this.#complaints.push(message);
  }

  takeComplaints(): string[] {
    return this.#complaints.splice(0);
  }

  forgetSent(): void {
    this.#sent.clear();
  }
}
