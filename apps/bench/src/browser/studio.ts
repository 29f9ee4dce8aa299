import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Shot, Subject } from '../page/visit.ts';
import { isWanted, options } from '../runner/options.ts';
import type { Measure, Row, Suite } from '../runner/row.ts';
import type { ModelFile } from './files.ts';
import { findGraphics, type Graphics, launch } from './launch.ts';
import { type Metric, type Reading, runVisit } from './run-visit.ts';
import { Site } from './site.ts';

const MODULES = {
  Facetry: 'facetry.tsx',
  '3Dmol': '3dmol.ts',
  NGL: 'ngl.ts',
  'Mol*': 'molstar.ts',
  'three InstancedMesh': 'three-instanced.ts',
  three: 'three-mesh.ts',
};

export type Name = keyof typeof MODULES;

/** Something to show. All rows of one setup are measured in one visit by each contender. */
export interface Setup extends Subject {
  /** Makes `file`. */
  make?(): ModelFile;
  /** Loads are timed once a visit, so their rows need several. */
  visits?: number;
}

export interface RowPlan extends Omit<Row, 'ours' | 'peers'> {
  setup: Setup;
  metric: Metric;
  peers?: Name[];
}

const SECONDS_A_STEP = 120;
/** No further visit is made to a contender that has had this long. */
const REPEAT_BUDGET_MS = 8000;
/** Of the cells that either picture covers, the share that both must. */
const LEAST_OVERLAP = 0.75;

let graphics: Promise<Graphics> | undefined;

/** Makes the rows of a suite that is measured in Chromium. */
export class Studio {
  readonly #name: string;
  readonly #site = new Site();
  readonly #bounds = new Map<string, Subject['bounds']>();
  readonly #silhouettes = new Map<string, boolean[]>();
  readonly #twins = new Map<Setup, Setup>();
  readonly #notes: string[] = [];
  readonly #plans = new Map<
    Setup,
    Map<Name, { metrics: Set<Metric>; done?: Promise<Map<Metric, Reading>[]> }>
  >();

  constructor(name: string) {
    this.#name = name;
  }

  suite(rows: Row[]): Suite {
    return {
      name: this.#name,
      rows,
      describe: async () => [(await graphics)?.description, ...this.#notes].join('\n\n'),
      close: async () => this.#site.close(),
    };
  }

  row({ setup, metric, peers = [], ...row }: RowPlan): Row {
    const measure = (contender: Name): Measure => this.measure(row.name, contender, setup, metric);
    return {
      ...row,
      ours: measure('Facetry'),
      peers: Object.fromEntries(peers.map((peer) => [peer, measure(peer)])),
    };
  }

  /** The same work with Facetry at its other `quality`. The peers' visits serve both rows. */
  twin(plan: RowPlan): Row {
    const { setup, metric } = plan;
    const quality = setup.quality === 'auto' ? 'exact' : 'auto';
    const name = `${plan.name}, ${quality === 'auto' ? 'default props' : quality}`;
    const other = this.#twins.get(setup) ?? { ...setup, quality };
    this.#twins.set(setup, other);
    return { ...this.row({ ...plan, name }), ours: this.measure(name, 'Facetry', other, metric) };
  }

  measure(row: string, contender: Name, setup: Setup, metric: Metric): Measure {
    const plans = this.#plans.get(setup) ?? new Map();
    const plan = plans.get(contender) ?? { metrics: new Set() };
    this.#plans.set(setup, plans.set(contender, plan));
    if (isWanted(this.#name, row)) plan.metrics.add(metric);
    return async () => {
      const visits: Map<Metric, Reading>[] = await (plan.done ??= this.#visit(contender, setup, [
        ...plan.metrics,
      ]));
      return visits.flatMap((readings, index) => {
        const reading = readings.get(metric)!;
        if ('error' in reading) throw reading.error;
        if (reading.shot && index === 0) this.#check(row, contender, reading.shot);
        return reading.samples;
      });
    };
  }

  async #visit(contender: Name, setup: Setup, metrics: Metric[]): Promise<Map<Metric, Reading>[]> {
    const { make, visits = 1, ...subject } = setup;
    if (make && !this.#bounds.has(subject.file!)) {
      const { bytes, bounds } = make();
      this.#site.addFile(subject.file!, bytes);
      this.#bounds.set(subject.file!, bounds);
    }
    subject.bounds = this.#bounds.get(subject.file!);
    this.#site.isIsolated = metrics.includes('main memory');
    const url = await this.#site.pageOf(`contenders/${MODULES[contender]}`);
    const found = await (graphics ??= findGraphics());
    const results: Map<Metric, Reading>[] = [];
    const end = performance.now() + REPEAT_BUDGET_MS;
    while (results.length < visits && performance.now() < end) {
      // A browser of its own, so that one contender's crash or leftover work cannot reach the next.
      const browser = await launch(found);
      const visit = { url, subject, metrics, limit: SECONDS_A_STEP };
      results.push(await runVisit(browser, visit).finally(() => browser.close()));
    }
    return results;
  }

  #check(row: string, contender: Name, { png, silhouette }: Shot): void {
    if (options.shots) {
      mkdirSync(options.shots, { recursive: true });
      const file = `${row} ${contender}`.toLowerCase().replace(/\W+/g, '-').replace(/-$/, '');
      writeFileSync(join(options.shots, `${file}.png`), png, 'base64');
    }
    const first = this.#silhouettes.get(row) ?? silhouette;
    this.#silhouettes.set(row, first);
    const both = silhouette.filter((cell, i) => cell && first[i]).length;
    const either = silhouette.filter((cell, i) => cell || first[i]).length;
    if (both >= LEAST_OVERLAP * either) return;
    const share = Math.round((100 * both) / either);
    this.#notes.push(
      `${row}: the picture by ${contender} shares only ${share}% of the first one's area.`,
    );
  }
}
