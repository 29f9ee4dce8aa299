import type { BondSettings } from '../atom-settings.ts';
import type { Scope } from '../expression/compile.ts';
import { extentOfPoints, type Extent } from '../grid/extent.ts';
import { vec3 } from '../grid/grid.ts';
import { greatestReach } from '../grid/partition.ts';
import { colorsUpdate, copyOfColumn, valuesUpdate } from './atom-colors.ts';
import { BondList, bondsOf } from './bonds.ts';
import { withTypeElements } from './kinds.ts';
import { Lattice } from './lattice.ts';
import { isMaskable } from './maskable.ts';
import { radiiOf } from './radii.ts';
import { arrowLayers, stickLayers, type RodScene } from './rods.ts';
import { bitsOf } from './row-bits.ts';
import type { SceneRequest, SceneSettings, SceneUpdate, Spheres } from './scene-request.ts';
import { Spacing } from './spacing.ts';
import { SphereGrids } from './sphere-grids.ts';
import { Stages } from './stages.ts';
import { columnNames, sourceOf, type Structure } from './structure.ts';
import { visibilityOf, type Visibility } from './visibility.ts';

const json = JSON.stringify;

function finiteExtent({ positions }: Structure): Extent {
  const extent = extentOfPoints(positions);
  if (extent.finite) return extent;
  const at = positions.findIndex((value) => !Number.isFinite(value));
  throw new RangeError(`Atom ${Math.floor(at / 3)} has ${positions[at]} for a coordinate.`);
}

/** Turns a structure and settings into what the page draws, redoing only what a change touches. */
export class SceneBuilder {
  readonly stages = new Stages();
  readonly spacing = new Spacing();
  readonly #spheres = new SphereGrids();
  #shown?: Structure;
  #visibility: Visibility = { filter: '' };
  #selection: Uint32Array = new Uint32Array();
  #reach: Spheres['radii'] = 0;
  #version = 0;

  /** The atoms as they are drawn. */
  get structure(): Structure {
    if (!this.#shown) throw new Error('No atoms are loaded yet.');
    return this.#shown;
  }

  scope(selection: Uint32Array): Scope {
    const { structure } = this;
    const selected = (): Uint32Array => selection.filter((row) => row < structure.count);
    return { structure, selected, visible: () => this.#visibility.rows };
  }

  /** A bit a row, unless every atom is visible. */
  visibleBits(): Uint32Array | undefined {
    const { rows } = this.#visibility;
    return rows && bitsOf(rows, this.structure.count);
  }

  /** Indexes a frame that is likely to be next, if its atoms will be drawn as they are. */
  anticipate(next: Structure, { settings, mostTexels }: SceneRequest): void {
    if (this.#visibility.rows || settings.wrap || settings.typeElements) return;
    const extent = finiteExtent(next);
    const reach = radiiOf(next, settings, () => this.spacing.radiusFor(next));
    this.#spheres.buildAhead({ centres: next.positions, reach, extent, solid: true }, mostTexels);
  }

  /** Copies, which can move to the page. */
  spheres(): Spheres {
    const reach = this.#reach;
    const radii = typeof reach === 'number' ? reach : reach.slice();
    return { positions: this.structure.positions.slice(), radii };
  }

  bonds({ source, cutoff }: BondSettings = {}): BondList {
    const { structure } = this;
    const find = (): BondList =>
      bondsOf(structure, { source, cutoff }, () => this.spacing.of(structure) ?? 0);
    return this.stages.keep('bonds', [structure, source, json(cutoff)], () =>
      this.stages.attempt(find, () => new BondList()),
    );
  }

  update(given: Structure, request: SceneRequest, selection?: Uint32Array): SceneUpdate {
    const { stages } = this;
    const { settings, mostTexels } = request;
    const { structure, extent } = this.#prepare(given, settings);
    this.#shown = structure;
    if (request.fresh) stages.forgetSent();
    this.#selection = selection ?? this.#selection;
    const { rows: visible, problem } = (this.#visibility = stages.keep(
      'visibility',
      [structure, settings.filter, json(settings.hidden), this.#selection],
      () => {
        const scope = { ...this.scope(this.#selection), visible: undefined };
        return visibilityOf(scope, settings, this.#visibility);
      },
    ));
    const { positions, columns, origin, count } = structure;
    const { reach, greatest } = this.#radii(structure, settings);
    const whole =
      stages.hasSent('spheres', [positions, undefined, reach]) && !this.#spheres.thinned;
    const open = !!visible && whole && !this.#hasStubs(settings);
    const masked = stages.keep('masked', [positions, visible, open], () =>
      open && isMaskable(positions, extent, visible) ? visible : undefined,
    );
    const members = masked ? undefined : visible;
    const partial = !!members || greatest === 0;
    const spheres = stages.send('spheres', [positions, members, reach], () =>
      this.#spheres.grids(
        { centres: positions, reach, members, extent: members ? undefined : extent, solid: true },
        mostTexels,
      ),
    );
    this.#reach = reach;
    const { bondCount, ...rods } = this.#rods({ structure, members, mostTexels }, settings);
    const [min, max] = [extent.min, extent.max].map((at) =>
      vec3((axis) => origin[axis] + at[axis]),
    );
    return {
      ...rods,
      spheres: spheres?.map((grid) => ({ ...grid, shape: 'sphere', radius: grid.reach })),
      colors: colorsUpdate(stages, structure, settings),
      values: valuesUpdate(stages, structure, settings.colorBy),
      mask: stages.send('mask', [masked], () => ({ shown: masked && bitsOf(masked, count) })),
      identity: stages.send('identity', [columns.id], () => ({
        ids: columns.id && copyOfColumn(columns.id),
      })),
      lookup: stages.send('lookup', partial ? [positions, reach] : [], () => ({
        all: partial ? this.spheres() : undefined,
      })),
      version: stages.keep('version', [structure, reach], () => ++this.#version),
      origin,
      reach: greatest,
      facts: {
        count,
        warnings: [],
        bounds: count > 0 ? { min, max } : undefined,
        columns: columnNames(structure),
        vectors: Object.keys(structure.vectors ?? {}),
        cell: structure.cell,
        properties: structure.properties,
        visibleCount: visible?.length ?? count,
        filterError: problem,
        bondCount,
      },
      complaints: stages.takeComplaints(),
    };
  }

  #prepare(given: Structure, settings: SceneSettings): { structure: Structure; extent: Extent } {
    const { stages } = this;
    const { typeElements, wrap } = settings;
    const { elements } = stages.keep(
      'elements',
      [given.elements, given.columns.type, json(typeElements)],
      () => {
        const typed = (): Structure => withTypeElements(given, typeElements!);
        return { elements: (typeElements ? stages.attempt(typed, () => given) : given).elements };
      },
    );
    return stages.keep('structure', [given, elements, !!wrap], () => {
      const positions = (wrap && Lattice.of(given)?.wrap(given.positions)) || given.positions;
      const structure = { ...given, elements, positions };
      return { structure, extent: finiteExtent(structure) };
    });
  }

  #radii(
    structure: Structure,
    { radius, radiusBy, radii, radiusScale, representation }: SceneSettings,
  ): { reach: number | Float32Array; greatest: number } {
    const settings = { radius, radiusBy, radii, radiusScale, representation };
    const { elements, columns, count, positions } = structure;
    const inputs = [json(settings), elements, columns, structure.radii, count];
    const unknown = (): number => this.spacing.radiusFor(structure);
    return this.stages.keep('radii', [...inputs, radiusBy && sourceOf(structure, radiusBy)], () => {
      const reach = this.stages.attempt(
        () => radiiOf(structure, settings, unknown),
        () => radiiOf(structure, { representation }, unknown),
      );
      return { reach, greatest: greatestReach({ centres: positions, reach, solid: true }) };
    });
  }

  /** The stub of a bond to a periodic image names one atom, so a mask of the other would leave it. */
  #hasStubs({ representation, bonds }: SceneSettings): boolean {
    return representation === 'ball-and-stick' && this.bonds(bonds).crossing.length > 0;
  }

  #rods(
    scene: RodScene,
    { representation, bonds: given = {}, arrows }: SceneSettings,
  ): Pick<SceneUpdate, 'sticks' | 'arrows'> & { bondCount?: number } {
    const { stages } = this;
    const { structure, members } = scene;
    const bonds = representation === 'ball-and-stick' ? this.bonds(given) : stages.drop('bonds');
    const none = (): never[] => [];
    return {
      bondCount: bonds?.count,
      sticks: stages.send('sticks', bonds ? [bonds, members, given.radius] : [], () =>
        bonds ? stages.attempt(() => stickLayers(scene, bonds, given.radius), none) : [],
      ),
      arrows: stages.send('arrows', arrows ? [structure, members, json(arrows)] : [], () =>
        arrows ? stages.attempt(() => arrowLayers(scene, arrows), none) : [],
      ),
    };
  }
}
