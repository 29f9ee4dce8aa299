/** The loads and other background work that a viewer waits for before it is settled. */
export class PendingWork {
  readonly #jobs = new Set<Promise<unknown>>();

  get busy(): boolean {
    return this.#jobs.size > 0;
  }

  /** The job must never reject. */
  add(job: Promise<unknown>): void {
    this.#jobs.add(job);
    void job.then(() => this.#jobs.delete(job));
  }

  /** Also waits for the jobs that are added meanwhile. */
  async whenDone(): Promise<void> {
    while (this.busy) await Promise.all(this.#jobs);
  }
}
