/** Runs jobs one at a time, in the order given. One that fails does not stop the next. */
export class JobQueue {
  #last: Promise<void> = Promise.resolve();

  run<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.#last.then(job);
    // Without its value, which would otherwise stay in memory.
    this.#last = result.then(
      () => {},
      () => {},
    );
    return result;
  }
}
