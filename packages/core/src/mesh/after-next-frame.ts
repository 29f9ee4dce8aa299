import { Fence } from '../frame/fence.ts';
import type { EngineHost } from '../model/engine.ts';

/**
 * Where the processor draws, a picture comes sooner if the workers leave it alone. This waits for
 * the frame by a timer, which also runs in a hidden tab.
 */
export async function afterNextFrame(host: EngineHost): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, 30));
  await new Fence(host.renderer).reached;
}
