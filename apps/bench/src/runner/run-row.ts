import { isWantedPeer } from './options.ts';
import type { Measure, Row } from './row.ts';
import { median } from './time-runs.ts';

/** A median, or why there is none. */
export type Figure = number | { failure: string };

export interface Result {
  row: Row;
  ours: Figure;
  peers: Map<string, Figure>;
}

export async function runRow(row: Row): Promise<Result> {
  const ours = await take(row.ours);
  const peers = new Map<string, Figure>();
  for (const [name, measure] of Object.entries(row.peers ?? {})) {
    if (isWantedPeer(name)) peers.set(name, await take(measure));
  }
  return { row, ours, peers };
}

async function take(measure: Measure): Promise<Figure> {
  try {
    return median(await measure());
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    return { failure: message.split('\n')[0] };
  }
}
