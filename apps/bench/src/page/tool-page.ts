import { HEIGHT, WIDTH } from './views.ts';

export interface ToolSubject {
  scene: 'scan' | 'cadPart' | 'crystal' | 'protein';
  count: number;
}

export type ToolJob =
  | 'First stroke with indexing'
  | 'Lasso'
  | 'Lasso through'
  | 'Box'
  | 'Brush step'
  | 'Brush step through'
  | 'Click'
  | 'Fill'
  | 'Connected part'
  | 'Polygon'
  | 'First molecule with its bonds'
  | 'Molecule'
  | 'Residue'
  | 'Chain'
  | 'Select by expression'
  | 'Grow'
  | 'Shrink'
  | 'Select a list'
  | 'Invert'
  | 'Label'
  | 'Undo'
  | 'Save and restore'
  | 'Export'
  | 'Export labels'
  | 'Measure a distance'
  | 'Fit'
  | 'Fit the selection'
  | 'Screenshot';

/** Does a job for the `index`th time. It may return a function, which is then what is timed. */
export type ToolRun = (index: number) => void | Promise<void | (() => unknown)>;

export type Point = [x: number, y: number];

declare global {
  var toolBench: {
    open(subject: ToolSubject): Promise<void>;
    measure(job: ToolJob): Promise<number[]>;
  };
}

const BUDGET_MS = 600;
const MOST_SAMPLES = 15;

/** A wavy loop round about half of the model, a little different each time. */
export function lassoOf(index: number): Point[] {
  return Array.from({ length: 120 }, (_, n) => {
    const angle = (2 * Math.PI * n) / 120;
    const reach = 150 + 35 * Math.sin(5 * angle + index);
    return [WIDTH / 2 + 40 + reach * Math.cos(angle), HEIGHT / 2 + reach * Math.sin(angle)];
  });
}

/** The last line of a contender's module: lets the runner time its tools. */
export function serveTools(
  open: (subject: ToolSubject) => Promise<Partial<Record<ToolJob, ToolRun>>>,
): void {
  let runs: Partial<Record<ToolJob, ToolRun>>;
  globalThis.toolBench = {
    async open(subject) {
      runs = await open(subject);
    },
    async measure(job) {
      const time = async (index: number): Promise<number> => {
        let start = performance.now();
        const timed = await runs[job]!(index);
        if (timed) start = performance.now();
        await timed?.();
        return performance.now() - start;
      };
      // Otherwise left out, since it builds the index if no row before it has.
      const first = await time(0);
      if (job.startsWith('First')) return [first];
      const samples: number[] = [];
      const end = performance.now() + BUDGET_MS;
      do samples.push(await time(samples.length + 1));
      while (samples.length < MOST_SAMPLES && performance.now() < end);
      return samples;
    },
  };
}
