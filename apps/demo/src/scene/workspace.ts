import { createViewerStore } from 'facetry';
import { createContext, use } from 'react';
import { createStore, useStore, type StoreApi } from 'zustand';
import { hashOf, parseLink, type Link } from '../share/link.ts';
import { applyView, DEFAULT_LOOK, type Look, type View } from '../share/view.ts';
import { createFrameTime } from './frame-time.ts';
import { FIRST_CRYSTAL_SIZE, GALLERY } from './gallery.ts';
import { holdsWork, type Scene } from './scene.ts';
import { modelsOf, nameOf, savedStateAmong, withMissedFiles, type Openable } from './sources.ts';

export interface Workspace {
  scene?: Scene;
  look: Look;
  /** A message for the user, until it is dismissed or something else opens. */
  notice?: string;
  open(sources: readonly Openable[]): void;
  add(sources: readonly Openable[]): void;
  openSample(name: string, atoms?: number): void;
  /** Shows what the address names. */
  follow(hash: string): void;
  remove(id: string): void;
  close(): void;
  setLook(patch: Partial<Look>): void;
  tell(notice?: string): void;
}

export function createWorkspace(): StoreApi<Workspace> {
  let making = new AbortController();
  /** A link that named files on the user's disk, until those are opened. */
  let waiting: Link | undefined;

  return createStore<Workspace>((set, get) => {
    const fail = (error: unknown): void => set({ notice: (error as Error).message });
    const guarded =
      <Args extends unknown[]>(action: (...args: Args) => unknown) =>
      (...args: Args): void =>
        void (async () => action(...args))().catch(fail);

    function show(scene: Scene | undefined): void {
      set({ scene });
      const hash = hashOf(scene);
      if (hash !== location.hash)
        history.pushState(null, '', hash || location.pathname + location.search);
    }

    function mayLeave(): boolean {
      if (holdsWork(get().scene) && !confirm('Discard your labels and measurements?')) return false;
      making.abort();
      making = new AbortController();
      set({ notice: undefined });
      return true;
    }

    function restore(scene: Scene, view: View | undefined): void {
      if (!view) return;
      set({ look: { ...DEFAULT_LOOK, ...view.look } });
      applyView(
        scene.store,
        view,
        scene.models.map(({ id }) => id),
      );
    }

    async function build(
      { sample, atoms = FIRST_CRYSTAL_SIZE }: Link,
      sources: readonly Openable[],
    ): Promise<Scene> {
      const { signal } = making;
      const store = createViewerStore({ lights: sample ? GALLERY[sample].lights : undefined });
      const scene: Scene = {
        store,
        frameTime: createFrameTime(),
        models: [],
        sample,
        atoms: sample === 'crystal' ? atoms : undefined,
      };
      if (sample) {
        const onProgress = (share: number): void => set({ scene: { ...scene, making: share } });
        onProgress(0);
        const { settings = {}, ...content } = await GALLERY[sample].make(atoms, {
          signal,
          onProgress,
        });
        signal.throwIfAborted();
        store.getState().setObject(sample, settings);
        scene.models = [{ id: sample, origin: ['sample', sample], ...content }];
      }
      const added = sources.length > 0 ? modelsOf(sources, scene.models) : [];
      return { ...scene, models: [...scene.models, ...added] };
    }

    async function load(link: Link, files: readonly Openable[], navigates: boolean): Promise<void> {
      const { signal } = making;
      try {
        const scene = await build(link, [...link.urls, ...files]);
        if (navigates) show(scene);
        else set({ scene });
        restore(scene, link.view);
      } catch (error) {
        if (signal.aborted) return;
        if (get().scene?.making !== undefined) set({ scene: undefined });
        throw error;
      }
    }

    /** Takes files that belong to what is open: a saved state, or side files that were missed. */
    async function complete(sources: readonly Openable[]): Promise<boolean> {
      const { scene } = get();
      if (!scene) return false;
      const saved = await savedStateAmong(sources);
      if (saved) scene.store.getState().restore(saved);
      const models = withMissedFiles(scene, sources);
      if (models) show({ ...scene, models });
      return !!(saved || models);
    }

    const NO_LINK: Link = { urls: [], files: [] };
    return {
      look: DEFAULT_LOOK,
      open: guarded(async (sources) => {
        if (sources.length === 0 || (await complete(sources)) || !mayLeave()) return;
        const awaited = sources.some((source) => waiting?.files.includes(nameOf(source)));
        const link = awaited ? waiting! : NO_LINK;
        waiting = undefined;
        await load(link, sources, true);
      }),
      add: guarded(async (sources) => {
        if (await complete(sources)) return;
        const { scene, open } = get();
        if (!scene || scene.making !== undefined) return open(sources);
        if (sources.length === 0) return;
        const added = modelsOf(sources, scene.models).map((model) => ({ ...model, added: true }));
        show({ ...scene, models: [...scene.models, ...added] });
      }),
      openSample: guarded(
        (sample, atoms) => mayLeave() && load({ ...NO_LINK, sample, atoms }, [], true),
      ),
      follow: guarded(async (hash) => {
        const link = parseLink(hash);
        if (!mayLeave()) return show(get().scene);
        waiting = link.files.length > 0 ? link : undefined;
        if (!waiting && (link.sample || link.urls.length > 0)) return load(link, [], false);
        const notice =
          waiting &&
          `This link shows ${link.files.join(', ')}, which it does not carry. Open your copy to see it.`;
        set({ scene: undefined, notice });
      }),
      remove(id) {
        const { scene, close } = get();
        const models = scene!.models.filter((model) => model.id !== id);
        if (models.length === 0) return close();
        show({
          ...scene!,
          models,
          ...(id === scene!.sample && { sample: undefined, atoms: undefined }),
        });
      },
      close() {
        if (mayLeave()) show(undefined);
      },
      setLook: (patch) => set({ look: { ...get().look, ...patch } }),
      tell: (notice) => set({ notice }),
    };
  });
}

export const WorkspaceContext = createContext<StoreApi<Workspace> | null>(null);

export function useWorkspace<T>(selector: (workspace: Workspace) => T): T {
  return useStore(use(WorkspaceContext)!, selector);
}
