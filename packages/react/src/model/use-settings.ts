import { changesOf, commit, IndexSet, linksOf, type ViewerStore } from '@facetry/core';
import { useLayoutEffect, useMemo, useRef } from 'react';
import { RESETS } from './model-props.ts';

type Props = Record<string, unknown>;

function settingsWhere(props: Props, keyOf: (prop: string) => string | undefined): Props {
  const given = Object.entries(props).filter(([prop, value]) => keyOf(prop) && value != null);
  return Object.fromEntries(given.map(([prop, value]) => [keyOf(prop), value]));
}

function controlledKey(prop: string): string | undefined {
  return /^(on|default)[A-Z]/.test(prop) ? undefined : prop;
}

function seededKey(prop: string): string | undefined {
  return /^default[A-Z]/.test(prop) ? prop[7].toLowerCase() + prop.slice(8) : undefined;
}

function useIndexSet(indices: unknown): IndexSet | undefined {
  // An iterator can be read only once, and StrictMode calls this twice.
  return useMemo(() => (indices ? readOnce(indices as Iterable<number>) : undefined), [indices]);
}

const iterators = new WeakMap<object, IndexSet>();

function readOnce(indices: Iterable<number>): IndexSet {
  if (!('next' in indices)) return IndexSet.from(indices);
  if (!iterators.has(indices)) iterators.set(indices, IndexSet.from(indices));
  return iterators.get(indices)!;
}

/** Binds every `x`, `defaultX` and `onXChange` among the props to the object's entry in the store. */
export function useSettings(store: ViewerStore, id: string, given: Props): void {
  const selection = useIndexSet(given.selection);
  const defaultSelection = useIndexSet(given.defaultSelection);
  const props: Props = { ...given, selection, defaultSelection };
  const latest = useRef(props);
  const controlled = useRef<Props>({});

  useLayoutEffect(() => {
    const { objects, selection: selected } = store.getState();
    const held: Props = { ...objects[id], selection: selected[id]?.size || undefined };
    const seeds = changesOf(id, settingsWhere(latest.current, seededKey));
    commit(
      store,
      seeds.filter(({ key }) => held[key] === undefined),
    );
    const binding = {
      id,
      controls: (key: string) => key in controlled.current,
      seed: (key: string) => settingsWhere(latest.current, seededKey)[key],
      notify(key: string, value: unknown) {
        const handler = latest.current[`on${key[0].toUpperCase()}${key.slice(1)}Change`];
        if (typeof handler === 'function') handler(value ?? (RESETS as Props)[key]);
      },
    };
    const { bindings } = linksOf(store);
    bindings.add(binding);
    return () => void bindings.delete(binding);
  }, [store, id]);

  useLayoutEffect(() => {
    const now = settingsWhere(props, controlledKey);
    // A prop that is taken away takes its value along.
    const gone = Object.keys(controlled.current).map((key) => [
      key,
      key === 'selection' ? IndexSet.empty : undefined,
    ]);
    [latest.current, controlled.current] = [props, now];
    commit(store, changesOf(id, { ...Object.fromEntries(gone), ...now }));
  });
}
