import type { BondSettings } from '../atom-settings.ts';
import type { Scope } from '../expression/compile.ts';
import { extentOfPoints, type Extent } from '../grid/extent.ts';
import { vec3 } from '../grid/grid.ts';
import { greatestReach } from '../grid/partition.ts';
import { colorsByColumn, copyOfColumn, ownColors, type AtomColors } from './atom-colors.ts';
import { BondList, bondsOf } from './bonds.ts';
import { withTypeElements } from './kinds.ts';
import { Lattice } from './lattice.ts';
import { radiiOf } from './radii.ts';
import { arrowLayers, stickLayers, type RodScene } from './rods.ts';
import { bitsOf } from './row-bits.ts';
import type { SceneRequest, SceneSettings, SceneUpdate, Spheres } from './scene-request.ts';
import { spacingOf } from './spacing.ts';
import { SphereGrids } from './sphere-grids.ts';
import { Stages } from './stages.ts';
import { columnNames, columnOf, sourceOf, type Structure } from './structure.ts';
import { visibilityOf, type Visibility } from './visibility.ts';

/** Of an atom of no known element, in Å, unless its neighbours are closer than that allows. */
const UNKNOWN_RADIUS = 1.5;

/** Fewer atoms are indexed again sooner than a shader that masks them is compiled. */
const FEWEST_MASKED = 500_000;

const json = JSON.stringify;

/** Whether rays can afford to pass the hidden atoms: those of a cube would make a skin one deep. */
function fewHidden(count: number, visible: number): boolean {
  return count >= FEWEST_MASKED && count - visible <= 6 * count ** (2 / 3);
}

function finiteExtent({ positions }: Structure): Extent {
  const extent = extentOfPoints(positions);
  if (extent.finite) return extent;
  const at = positions.findIndex((value) => !Number.isFinite(value));
  throw new RangeError(`Atom ${Math.floor(at / 3)} has ${positions[at]} for a coordinate.`);
}

/** Turns a structure and settings into what the page draws, redoing only what a change touches. */
export class SceneBuilder {
  readonly stages = new Stages();
  /** Points of a scan, and not atoms. */
  points = false;
  readonly #spheres = new SphereGrids();
  #shown?: Structure;
  #visibility: Visibility = { filter: '' };
  #selection: Uint32Array = new Uint32Array();
  #reach: Spheres['radii'] = 0;
  #version = 0;
  #spacing?: { value: number | undefined; count: number };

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
    const reach = radiiOf(next, settings, () => this.#unknownRadius(next));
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
      bondsOf(structure, { source, cutoff }, () => this.#spacingOf(structure) ?? 0);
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
    const masked = visible && whole && fewHidden(count, visible.length) ? visible : undefined;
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
      colors: this.#colors(structure, settings),
      values: this.#values(structure, settings),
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

  /** Measured once, so that atoms do not swell and shrink from frame to frame. */
  #spacingOf({ positions, count }: Structure): number | undefined {
    const known = this.#spacing;
    if (known?.value && count < 2 * known.count && 2 * count > known.count) return known.value;
    // A sphere that reaches most of the way to the fourth neighbour closes a scanned surface.
    this.#spacing = { value: spacingOf(positions, this.points ? 4 : 1), count };
    return this.#spacing.value;
  }

  #unknownRadius(structure: Structure): number {
    const spacing = this.#spacingOf(structure);
    return this.points
      ? 0.8 * (spacing ?? 1)
      : Math.min(UNKNOWN_RADIUS, 0.54 * (spacing ?? Infinity));
  }

  #radii(
    structure: Structure,
    { radius, radiusBy, radii, radiusScale, representation }: SceneSettings,
  ): { reach: number | Float32Array; greatest: number } {
    const settings = { radius, radiusBy, radii, radiusScale, representation };
    const { elements, columns, count, positions } = structure;
    const inputs = [json(settings), elements, columns, structure.radii, count];
    const unknown = (): number => this.#unknownRadius(structure);
    return this.stages.keep('radii', [...inputs, radiusBy && sourceOf(structure, radiusBy)], () => {
      const reach = this.stages.attempt(
        () => radiiOf(structure, settings, unknown),
        () => radiiOf(structure, { representation }, unknown),
      );
      return { reach, greatest: greatestReach({ centres: positions, reach, solid: true }) };
    });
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

  #colors(structure: Structure, settings: SceneSettings): AtomColors | undefined {
    const { colorBy, colorRange, plain } = settings;
    const { colors, elements, columns } = structure;
    const usual = (): AtomColors => (plain ? {} : ownColors(structure));
    if (!colorBy) return this.stages.send('colors', [plain, colors, elements, columns.type], usual);
    const byColumn = (): AtomColors => colorsByColumn(structure, colorBy, colorRange);
    const inputs = [colorBy, sourceOf(structure, colorBy), json(colorRange)];
    return this.stages.send('colors', inputs, () => this.stages.attempt(byColumn, usual));
  }

  #values(structure: Structure, { colorBy = '' }: SceneSettings): SceneUpdate['values'] {
    const known = columnNames(structure).includes(colorBy);
    return this.stages.send('values', known ? [colorBy, sourceOf(structure, colorBy)] : [], () => ({
      column: known ? copyOfColumn(columnOf(structure, colorBy, 'colorBy')) : undefined,
    }));
  }
}
