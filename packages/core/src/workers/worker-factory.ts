/** Starts the worker that the package ships as `facetry/workers/<name>.js`. */
export type WorkerFactory = (name: string) => Worker;

let factory: WorkerFactory | undefined;

/**
 * Starts Facetry's workers from files that you serve, for a Content Security Policy that forbids
 * `blob:`. Call it before the first viewer mounts; `undefined` goes back to the built-in workers.
 */
export function setWorkerFactory(next: WorkerFactory | undefined): void {
  factory = next;
}

export interface WorkerScript {
  /** The name of its `<name>.worker.ts` file, which is unique in the package. */
  name: string;
  /** `() => import('./<name>.worker.ts?worker&inline')` */
  load(): Promise<{ default: new (options?: { name?: string }) => Worker }>;
}

export async function createWorker({ name, load }: WorkerScript): Promise<Worker> {
  if (factory) return factory(name);
  const { default: InlineWorker } = await load();
  return new InlineWorker({ name: `facetry-${name}` });
}
