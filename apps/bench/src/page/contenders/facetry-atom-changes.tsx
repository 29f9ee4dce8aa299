import { randomLcg } from 'd3-random';
import {
  AtomCloud,
  createViewerStore,
  ModelViewer,
  type ModelHandle,
  type ViewerHandle,
} from 'facetry';
import { createRef } from 'react';
import { createRoot } from 'react-dom/client';
import { crystal } from '../../scenes/atom-scenes.ts';
import { nextFrame } from '../contender.ts';
import { readBack } from '../picture.ts';
import { BACKGROUND, boundsOf, FOV, HEIGHT, orbit, WIDTH } from '../views.ts';

export type AtomChange =
  | 'index'
  | 'frame'
  | 'color map'
  | 'color by'
  | 'filter 1%'
  | 'frame 1%'
  | 'filter 99%'
  | 'slice'
  | 'move'
  | 'find bonds'
  | 'ball and stick';

declare global {
  /** Milliseconds from asking for a change to the pixels that show it, a few times over. */
  var timeAtomChange: (count: number, change: AtomChange) => Promise<number[]>;
}

const ID = 'model';
const BUDGET_MS = 2000;
const MOST_SAMPLES = 9;
/** Between FCC copper's first and second neighbours, noise included. */
const TWELVE_BONDS = 3.1;

async function open(count: number): Promise<(change: AtomChange) => Promise<number[]>> {
  const { positions, elements, radius } = crystal(count);
  const [energy, stress] = [7, 8].map((seed) => new Float32Array(count).map(randomLcg(seed)));
  const data = { positions, elements, columns: { energy, stress } };
  const bounds = boundsOf(positions);
  const store = createViewerStore();
  const [viewer, atoms] = [createRef<ViewerHandle>(), createRef<ModelHandle>()];
  const { setCamera, setClipPlanes, setObject } = store.getState();
  const look = (step: number): void => {
    const { position, target, up } = orbit(bounds, 'far', step);
    setCamera({ position, target, up });
  };
  await new Promise((onLoad, onError) =>
    createRoot(document.querySelector('main')!).render(
      <ModelViewer
        {...{ store, onError, ref: viewer, quality: 'exact', background: BACKGROUND }}
        ambientOcclusion={false}
        defaultCamera={{ fov: FOV }}
        style={{ width: WIDTH, height: HEIGHT }}
      >
        <AtomCloud id={ID} ref={atoms} data={data} defaultRadius={radius} onLoad={onLoad} />
      </ModelViewer>,
    ),
  );
  const set = (patch: Parameters<typeof setObject>[1]): Promise<unknown> => {
    setObject(ID, patch);
    // The model answers once the changes before the question are on show.
    return atoms.current!.describe(0);
  };
  const sticks = (run: number): Promise<unknown> =>
    set({
      representation: 'ball-and-stick',
      bonds: { cutoff: TWELVE_BONDS + run / 1000, radius: 0.14 },
    });

  const changes: Record<AtomChange, (run: number) => unknown> = {
    index: (run) => set({ radius: radius! + (run + 1) / 1000 }),
    frame: (run) => look(run + 1),
    'color map': (run) => set({ colorMap: run % 2 ? 'viridis' : 'plasma' }),
    'color by': (run) => set({ colorBy: run % 2 ? 'energy' : 'stress' }),
    'filter 1%': (run) => set({ filter: `energy > ${run / 100} && energy < ${(run + 1) / 100}` }),
    'frame 1%': (run) => look(run + 1),
    'filter 99%': (run) => set({ filter: `${run % 2 ? 'energy' : 'stress'} > 0.01` }),
    slice: (run) =>
      setClipPlanes([{ normal: [-1, 0, 0], constant: bounds.max[0] * (0.7 - run / 30) }]),
    move() {
      atoms.current!.setPositions(positions);
      return set({});
    },
    // Sticks without width are not indexed, which leaves the search alone.
    'find bonds': (run) =>
      set({
        representation: 'ball-and-stick',
        bonds: { cutoff: TWELVE_BONDS + run / 1000, radius: 0 },
      }),
    'ball and stick': sticks,
  };

  const present = async (): Promise<void> => {
    await nextFrame();
    readBack(document.querySelector('canvas')!);
  };

  return async (change) => {
    setClipPlanes([]);
    const filter = change === 'frame 1%' ? 'energy < 0.01' : undefined;
    const colorBy = change.startsWith('color') ? 'energy' : undefined;
    await set({ filter, colorBy, representation: undefined });
    look(0);
    await present();
    const samples: number[] = [];
    for (const end = performance.now() + BUDGET_MS; samples.length < MOST_SAMPLES;) {
      await new Promise((resolve) => setTimeout(resolve));
      const start = performance.now();
      await changes[change](samples.length);
      await present();
      samples.push(performance.now() - start);
      if (performance.now() > end) break;
    }
    return samples;
  };
}

let opened: ReturnType<typeof open> | undefined;

globalThis.timeAtomChange = async (count, change) => (await (opened ??= open(count)))(change);
