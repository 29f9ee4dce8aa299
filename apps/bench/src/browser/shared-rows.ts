import type { Row } from '../runner/row.ts';
import type { Setup, Studio } from './studio.ts';

/** A hover must not redraw the scene, so it is set beside a frame that does. */
export function hoverRow(studio: Studio, what: string, setup: Setup): Row {
  const row = studio.row({ name: `Hover change, ${what}`, setup, metric: 'hover' });
  return {
    ...row,
    peers: { 'an orbit frame of ours': studio.measure(row.name, 'Facetry', setup, 'far') },
  };
}

/** Browsers report only tasks of over 50 ms, so 0 means that there was none. */
export function longestTaskRow(studio: Studio, what: string, setup: Setup): Row {
  const name = `Longest task over 50 ms while loading, ${what}`;
  return studio.row({ name, setup, metric: 'longest task', goal: 50, absolute: true });
}
