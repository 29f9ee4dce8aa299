import { linksOf } from './links.ts';
import type { ViewerStore } from './viewer-state.ts';

/** Keeps `busy` set, and the store's viewers from settling, until this work and all other has ended. */
export function busyWith<Result>(store: ViewerStore, work: Promise<Result>): Promise<Result> {
  const links = linksOf(store);
  const result = work.finally(() => --links.jobs === 0 && store.setState({ busy: false }));
  if (links.jobs++ === 0) store.setState({ busy: true });
  const done = Promise.allSettled([result]);
  for (const stage of new Set([...links.models].map((it) => it.stage))) stage.track(done);
  return result;
}

/** Acts now, or once no tool is at work. */
export function whenIdle(store: ViewerStore, act: () => void): void {
  if (!store.getState().busy) return act();
  const stop = store.subscribe(() => {
    if (store.getState().busy) return;
    stop();
    act();
  });
}
