import { ATOM_SCENES } from '../scenes/catalogue.ts';
import { trajectoryFrame } from '../scenes/trajectory.ts';
import type { Contender, Content, CreateContender } from './contender.ts';
import { watchGpuMemory } from './gpu-memory.ts';
import { takeShot, warmReadBack } from './picture.ts';
import {
  drawUntil,
  timeHovers,
  timeOrbit,
  timePicks,
  timeSteps,
  watchLongTasks,
} from './probes.ts';
import { type Bounds, boundsOf, orbit, type View } from './views.ts';
import type { Probe, Shot, Subject } from './visit.ts';

interface MemoryMeter {
  measureUserAgentSpecificMemory(): Promise<{ bytes: number }>;
}

async function makeContent({ atoms, file, frames }: Subject): Promise<Content> {
  const content: Content = {};
  if (atoms) content.atoms = ATOM_SCENES[atoms.scene](atoms.count);
  if (file) content.file = new File([await (await fetch(`/files/${file}`)).blob()], file);
  if (frames) {
    const start = content.atoms!.positions;
    content.frames = Array.from({ length: frames }, (_, frame) => trajectoryFrame(start, frame));
    content.atoms!.positions = content.frames[0];
  }
  return content;
}

/** The last line of a contender's module: lets the runner measure it. */
export function servePage(create: CreateContender): void {
  let contender: Contender;
  let content: Content;
  let bounds: Bounds;
  let home: View;
  let wanted: Probe[];
  let gpuBytes: () => number;
  let shot: Shot | undefined;
  let loadTimes: { firstPicture: number; longestTask: number };

  async function rest(): Promise<void> {
    await contender.present(home);
    await contender.settle?.();
  }

  const probes: Record<Probe, () => Promise<number[]>> = {
    far: () => timeOrbit(contender, bounds, 'far', () => (shot = takeShot())),
    near: () => timeOrbit(contender, bounds, 'near', () => (shot = takeShot())),
    inside: () => timeOrbit(contender, bounds, 'inside', () => (shot = takeShot())),
    async 'first picture'() {
      shot = takeShot();
      return [loadTimes.firstPicture];
    },
    'longest task': async () => [loadTimes.longestTask],
    step: () => timeSteps(contender, home, content.frames!.length),
    pick: () => timePicks(contender, home),
    hover: () => rest().then(() => timeHovers(contender, home)),
    async 'main memory'() {
      await rest();
      const meter = performance as unknown as MemoryMeter;
      return [(await meter.measureUserAgentSpecificMemory()).bytes];
    },
    'GPU memory': () => rest().then(() => [gpuBytes()]),
  };

  globalThis.bench = {
    async prepare(subject, chosen) {
      wanted = chosen;
      if (wanted.includes('GPU memory')) gpuBytes = watchGpuMemory();
      content = await makeContent(subject);
      bounds = subject.bounds ?? boundsOf(content.atoms!.positions);
      home = orbit(bounds, wanted.includes('inside') ? 'inside' : 'far', 0);
      warmReadBack();
      contender = await create(document.querySelector('main')!, subject);
    },
    async load() {
      const longestTask = watchLongTasks();
      const start = performance.now();
      await contender.load(content, home);
      const loaded = performance.now();
      // A peer that is only there to pick is spared its very slow first frame.
      if (wanted.some((probe) => probe !== 'pick')) await drawUntil(contender, home);
      const firstPicture = performance.now() - start;
      await new Promise((resolve) => setTimeout(resolve));
      loadTimes = { firstPicture, longestTask: longestTask(loaded) };
    },
    async settle() {
      await contender.settle?.();
    },
    measure(probe) {
      shot = undefined;
      return probes[probe]();
    },
    shot: () => shot,
  };
}
