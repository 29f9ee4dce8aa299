import { linksOf } from '../store/links.ts';
import type { ObjectEntry, ObjectSettings } from '../store/object-entry.ts';
import { request, type Change } from '../store/requests.ts';
import type { Model } from './model.ts';

/** These describe one file, and would be wrong in silence for the next. */
const OF_ONE_FILE: (keyof ObjectSettings)[] = ['unit', 'frame', 'hiddenParts', 'isolatedParts'];

export function isOfOneFile(key: string): boolean {
  return OF_ONE_FILE.some((it) => it === key);
}

/** Takes a file's own settings away with it, and gives them back if it returns. */
export class FileSettings {
  readonly #model: Model;
  readonly #byFingerprint = new Map<string | undefined, Change[]>();

  constructor(model: Model) {
    this.#model = model;
  }

  /** Each goes back to its `defaultX` prop. One that a prop controls is the parent's business. */
  leave(): void {
    const { store, objectId: id, entry } = this.#model;
    const bindings = [...linksOf(store).bindings].filter((binding) => binding.id === id);
    const seedOf = (key: string): unknown => bindings[0]?.seed?.(key);
    const keys = OF_ONE_FILE.filter(
      (key) => entry[key] !== seedOf(key) && !bindings.some((binding) => binding.controls(key)),
    );
    if (keys.length === 0) return;
    this.remember(entry, keys);
    request(
      store,
      keys.map((key) => ({ id, key, value: seedOf(key) })),
    );
  }

  remember(entry: ObjectEntry, keys = OF_ONE_FILE.filter((key) => entry[key] !== undefined)): void {
    const changes = keys.map((key) => ({ id: entry.id, key, value: entry[key] }));
    this.#byFingerprint.set(entry.fingerprint, changes);
  }

  arrive(fingerprint: string): void {
    request(this.#model.store, this.#byFingerprint.get(fingerprint) ?? []);
    this.#byFingerprint.delete(fingerprint);
  }
}
