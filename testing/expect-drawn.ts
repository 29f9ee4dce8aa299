import { waitFor } from 'storybook/test';
import { readPixels } from './pixels.ts';

function showsSomething(viewer: Element): boolean {
  const canvas = viewer.querySelector('canvas');
  if (!canvas?.width || viewer.querySelector('progress')) return false;
  const colors = new Uint32Array(readPixels(canvas).data.buffer);
  return colors.some((color) => color !== colors[0]);
}

/** Waits until the first viewers under `root` show a model, and fails if any shows an error. */
export async function expectDrawn(root: HTMLElement): Promise<void> {
  const failure = (): Element | null => root.querySelector('[role=application] [role=alert]');
  await waitFor(
    () => {
      // Those further on may be off screen, where a viewer draws nothing.
      const viewers = [...root.querySelectorAll('[role=application]')].slice(0, 2);
      if (!failure() && !viewers.every(showsSomething)) throw new Error('A viewer stayed blank.');
    },
    { timeout: 60_000, interval: 100 },
  );
  if (failure()) throw new Error(`A viewer failed: ${failure()!.textContent}`);
}
