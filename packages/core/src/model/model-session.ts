import { ReadError } from '@facetry/formats/read-error.ts';
import { findModel } from '../store/find-model.ts';
import { linksOf } from '../store/links.ts';
import { adoptMarks, releaseMarks } from '../store/mark-ownership.ts';
import { remapMarks } from '../store/move-marks.ts';
import {
  emptyEntry,
  type ModelFacts,
  type ObjectEntry,
  type ObjectSettings,
} from '../store/object-entry.ts';
import { changesOf, commit } from '../store/requests.ts';
import { withSetAsideWarning } from '../store/set-aside.ts';
import { engineHost } from './engine-host.ts';
import type { Engine } from './engine.ts';
import { FileSettings, isOfOneFile } from './file-settings.ts';
import { ModelLoader, type ModelSource } from './model-loader.ts';
import type { Model } from './model.ts';

const LOADING_FIELDS = ['kind', 'name', 'progress', 'error', 'fingerprint'];

function unset(keys: string[]): Partial<ObjectEntry> {
  return Object.fromEntries(keys.map((key) => [key, undefined]));
}

/** Keeps a model's entry in the store true while its sources come and go. */
export class ModelSession {
  readonly #model: Model;
  readonly #fileSettings: FileSettings;
  /** The fields of the entry that are not settings, as this model last wrote them. */
  readonly #facts: ObjectEntry;
  #loader?: ModelLoader;
  /** A model that was only hidden, as by React's `<Activity>`, joins again with these. */
  #lastSettings: ObjectSettings = {};

  constructor(model: Model) {
    this.#model = model;
    this.#fileSettings = new FileSettings(model);
    this.#facts = { ...unset(LOADING_FIELDS), ...emptyEntry(model.objectId) };
  }

  /** Makes the entry. What was set before mounting stays; what another model has left does not. */
  open(): void {
    const model = this.#model;
    const { store, objectId: id } = model;
    const { leaving } = linksOf(store);
    const entry = (leaving.get(id) ?? model) === model ? model.entry : emptyEntry(id);
    leaving.delete(id);
    store.setState(({ objects, selection }) => ({
      objects: { ...objects, [id]: { ...this.#lastSettings, ...entry } },
      selection: { ...selection, [id]: model.selection },
    }));
    this.#lastSettings = {};
  }

  /** The entry's settings as a flat list, which changes exactly when one of them does. */
  settingValues(except: readonly string[] = []): unknown[] {
    return Object.entries(this.#model.entry)
      .filter(
        ([key, value]) => value !== undefined && !(key in this.#facts) && !except.includes(key),
      )
      .flat();
  }

  setSource(source: ModelSource | null): void {
    if (source ? this.#loader?.follow(source) : !this.#loader) return;
    const { stage, objectId } = this.#model;
    const leavesFile = !!this.#model.engine && (!source || 'src' in source);
    this.#stop();
    if (leavesFile) this.#fileSettings.leave();
    const blank = unset(Object.keys(this.#facts));
    this.#update({ ...blank, ...emptyEntry(objectId), status: source ? 'loading' : 'empty' });
    if (!source) return;
    const first = ![...stage.models].some((model) => model.engine);
    const loader: ModelLoader = new ModelLoader(source, {
      host: (signal) =>
        engineHost(this.#model, signal, { report: this.#report, complain: this.#complain }),
      update: (entry) => this.#update(entry),
      track: (work) => stage.track(work),
      progress: (progress) => {
        if (this.#facts.status !== 'loading') return;
        this.#update({ progress });
        this.#model.events.onProgress?.(progress);
      },
      loaded: async (engine, facts, again) => {
        // Atoms may start out as none, and then the camera has had nothing to fit.
        const opening = first && this.#model.entry.count === 0;
        this.#show(engine, facts, again);
        await stage.reveal(this.#model, opening);
        if (this.#loader !== loader) return;
        linksOf(this.#model.store).selectedAhead.delete(objectId);
        this.#update({ status: 'ready', progress: undefined, error: undefined });
        // In a task of its own, so that what the caller's handler throws is not our failure.
        queueMicrotask(() => this.#model.events.onLoad?.(this.#model.entry));
      },
      failed: (error) => {
        const errorCode = error instanceof ReadError ? error.code : undefined;
        this.#update({ status: 'error', error: error.message, errorCode, progress: undefined });
        this.#complain(error);
      },
    });
    this.#loader = loader;
  }

  /** The entry goes, unless the model is back by then, as under StrictMode. Its marks stay. */
  close(): void {
    const { store, objectId: id } = this.#model;
    this.#stop();
    const { models, leaving } = linksOf(store);
    // Viewers on one store may each show the model, and the entry is then that of one that stays.
    const twin = [...models].find((model) => model.objectId === id)?.session;
    if (twin) return twin.#update({ ...unset(Object.keys(this.#facts)), ...twin.#facts });
    leaving.set(id, this.#model);
    queueMicrotask(() => {
      if (!leaving.delete(id)) return;
      const { entry } = this.#model;
      this.#lastSettings = Object.fromEntries(
        Object.entries(entry).filter(([key]) => !(key in this.#facts || isOfOneFile(key))),
      );
      this.#fileSettings.remember(entry);
      const { [id]: _gone, ...objects } = store.getState().objects;
      store.setState({ objects });
    });
  }

  #stop(): void {
    const { store, objectId: id, engine } = this.#model;
    if (store.getState().hover?.objectId === id) store.setState({ hover: null });
    this.#model.setEngine(undefined);
    if (engine && !findModel(store, id)) {
      releaseMarks(store, { ...this.#model.entry, ...this.#facts });
      linksOf(store).warnedOfSetAside.delete(id);
    }
    this.#loader?.stop();
    this.#loader = undefined;
  }

  #show(engine: Engine, facts: ModelFacts, again: boolean): void {
    const { store, objectId: id } = this.#model;
    const { fingerprint = '', count } = facts;
    this.#fileSettings.arrive(fingerprint);
    // Atoms that changed or grew are still the same model.
    if (again) linksOf(store).markedOn.set(id, fingerprint);
    else adoptMarks(store, id, fingerprint);
    if (again && count < this.#model.entry.count)
      remapMarks(store, id, (rows) => rows.below(count));
    this.#report(facts);
    this.#model.setEngine(engine);
  }

  readonly #report = (facts: Partial<ModelFacts>): void => {
    const { store, objectId: id } = this.#model;
    const warnings = facts.warnings && { warnings: withSetAsideWarning(store, id, facts.warnings) };
    this.#update({ ...facts, ...warnings });
  };

  #update(patch: Partial<ObjectEntry>): void {
    Object.assign(this.#facts, patch);
    commit(this.#model.store, changesOf(this.#model.objectId, patch));
  }

  readonly #complain = (error: Error): void => {
    const { events, stage } = this.#model;
    queueMicrotask(() => events.onError?.(error));
    stage.fail(error, !!events.onError);
  };
}
