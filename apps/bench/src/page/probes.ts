import { randomLcg } from 'd3-random';
import { type Contender, nextFrame } from './contender.ts';
import { middleOf, readBack } from './picture.ts';
import { type Bounds, HEIGHT, orbit, type View, type Viewpoint, WIDTH } from './views.ts';

/** A slow contender gives a single sample, and a fast one many. */
const BUDGET_MS = 2500;
const MOST_SAMPLES = 30;
/** Lets a contender that adapts to measured frame times find its pace, which takes ours ten frames. */
const WARM_UP = { frames: 12, ms: 6000 };

type Row = Uint8ClampedArray;

async function sample(
  run: (index: number) => Promise<number>,
  most = MOST_SAMPLES,
): Promise<number[]> {
  const samples: number[] = [];
  const end = performance.now() + BUDGET_MS;
  while (samples.length < most && performance.now() < end) samples.push(await run(samples.length));
  return samples;
}

function nextTask(delay = 0): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, delay));
}

/** Presents a view and reads it back, frame after frame until the picture is the awaited one. */
export async function drawUntil(
  contender: Contender,
  view: View,
  isAwaited: (row: Row) => boolean = (row) => middleOf(row) >= 0,
): Promise<Row> {
  await contender.present(view);
  const end = performance.now() + 30_000;
  while (performance.now() < end) {
    const row = readBack(contender.canvas());
    if (isAwaited(row)) return row;
    await nextTask(2);
    await nextFrame();
  }
  throw new Error('the picture stayed empty or unchanged');
}

/** Milliseconds from a camera change to new pixels. `onFirst` sees the orbit's first picture. */
export async function timeOrbit(
  contender: Contender,
  bounds: Bounds,
  viewpoint: Viewpoint,
  onFirst: () => void,
): Promise<number[]> {
  let step = 1;
  let last = readBack(contender.canvas());
  const frame = async (): Promise<number> => {
    const view = orbit(bounds, viewpoint, step++);
    await nextTask();
    const start = performance.now();
    last = await drawUntil(
      contender,
      view,
      (row) => row.some((value, i) => value !== last[i]) && middleOf(row) >= 0,
    );
    return performance.now() - start;
  };
  const first = await frame();
  onFirst();
  if (first > BUDGET_MS) return [first];
  for (let spent = first; step <= WARM_UP.frames && spent < WARM_UP.ms;) spent += await frame();
  return sample(frame);
}

/** Milliseconds from asking for the next frame of a trajectory to its pixels. */
export async function timeSteps(
  contender: Contender,
  view: View,
  frames: number,
): Promise<number[]> {
  return sample(async (index) => {
    const isOdd = index % 2 === 0;
    await nextTask();
    const start = performance.now();
    await contender.step!(index + 1);
    await drawUntil(contender, view, (row) => (isOdd ? 1 : -1) * (middleOf(row) - WIDTH / 2) > 0);
    return performance.now() - start;
  }, frames - 1);
}

function pixelsNearMiddle(): () => [number, number] {
  const random = randomLcg(6);
  return () => [WIDTH / 2 + 360 * (random() - 0.5), HEIGHT / 2 + 240 * (random() - 0.5)];
}

/** Milliseconds a pick. Quick picks are timed in batches, because the page's clock is coarse. */
export async function timePicks(contender: Contender, view: View): Promise<number[]> {
  const nextPixel = pixelsNearMiddle();
  let hits = 0;
  const samples = await sample(async () => {
    const start = performance.now();
    let picks = 0;
    for (; performance.now() - start < 20; picks++) {
      if (contender.pick!(...nextPixel(), view)) hits++;
    }
    return (performance.now() - start) / picks;
  });
  if (hits === 0) throw new Error('no pick hit the model');
  return samples;
}

/** Milliseconds from a pointer move to the pixels of the frame that shows the new hover. */
export async function timeHovers(contender: Contender, view: View): Promise<number[]> {
  const nextPixel = pixelsNearMiddle();
  return sample(async () => {
    let [clientX, clientY] = nextPixel();
    while (!contender.pick!(clientX, clientY, view)) [clientX, clientY] = nextPixel();
    const before = contender.hovered!();
    await nextTask();
    const start = performance.now();
    const move = { clientX, clientY, bubbles: true, pointerType: 'mouse', isPrimary: true };
    document
      .elementFromPoint(clientX, clientY)!
      .dispatchEvent(new PointerEvent('pointermove', move));
    do {
      await nextFrame();
      if (performance.now() - start > 10_000) throw new Error('the hover did not change');
    } while (contender.hovered!() === before);
    readBack(contender.canvas());
    return performance.now() - start;
  });
}

/** Starts watching the main thread. The result is its longest task, or 0 if none passed 50 ms. */
export function watchLongTasks(): (until: number) => number {
  const tasks: PerformanceEntry[] = [];
  const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
  observer.observe({ type: 'longtask' });
  return (until) => {
    const ended = [...tasks, ...observer.takeRecords()].filter((task) => task.startTime < until);
    return Math.max(0, ...ended.map((task) => Math.min(task.duration, until - task.startTime)));
  };
}
