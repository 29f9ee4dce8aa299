import type { Crystal } from './crystal.ts';

export interface GrowOptions {
  signal?: AbortSignal;
  /** From 0 to 1. */
  onProgress?: (share: number) => void;
}

/** `crystal(count)`, made in a worker so that the page stays alive. */
export function growCrystal(count: number, options: GrowOptions = {}): Promise<Crystal> {
  const { signal, onProgress } = options;
  const worker = new Worker(new URL('./crystal.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Crystal>((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener('abort', () => reject(signal.reason));
    worker.onerror = ({ message }) =>
      reject(new Error(`The crystal could not be made: ${message}`));
    worker.onmessage = ({ data }: MessageEvent<number | Crystal>) =>
      typeof data === 'number' ? onProgress?.(data) : resolve(data);
    worker.postMessage(count);
  }).finally(() => worker.terminate());
}
