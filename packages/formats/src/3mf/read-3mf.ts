import type { Input } from '../io/input.ts';
import { checkLimit, LIMITS } from '../io/limits.ts';
import { compose, IDENTITY, type Affine } from '../mesh/affine.ts';
import { assemble, type Instance, type Piece } from '../mesh/assemble.ts';
import { runReader, type FamilyOptions, type MeshDraft, type ReadContext } from '../mesh/reader.ts';
import type { LengthUnit, MeshData } from '../types.ts';
import { Looks } from './looks.ts';
import { ModelPart, type ModelObject, type Reference } from './model-part.ts';
import { findRootPart, readSlicerNames } from './package-parts.ts';
import { partKey, Zip } from './zip.ts';

const UNITS = new Map<string, [unit: LengthUnit, millimetres: number]>([
  ['micron', ['µm', 0.001]],
  ['millimeter', ['mm', 1]],
  ['centimeter', ['cm', 10]],
  ['inch', ['in', 25.4]],
  ['foot', ['ft', 304.8]],
  ['meter', ['m', 1000]],
]);

/** A reference that is yet to be followed. */
interface Step {
  reference: Reference;
  from: ModelPart;
  transform: Affine;
  /** The nearest name above it. */
  name: string;
  ancestors: ModelObject[];
}

export function read3mf(input: Input, options: FamilyOptions): Promise<MeshData> {
  return runReader(readPackage, input, options);
}

async function readPackage(input: Input, context: ReadContext): Promise<MeshDraft> {
  const zip = new Zip(input, await input.bytes());
  const place = { file: input.name };
  const parts = new Map<string, ModelPart>();
  async function loadPart(path: string): Promise<ModelPart> {
    const part =
      parts.get(partKey(path)) ??
      new ModelPart(`${input.name} (${path.replace(/^\//, '')})`, context);
    if (!parts.has(partKey(path))) await part.xml.read(zip.chunks(path), part);
    parts.set(partKey(path), part);
    return part;
  }
  const root = await loadPart(await findRootPart(zip));
  const unitOf = (part: ModelPart): [LengthUnit, number] =>
    UNITS.get(part.unit ?? root.unit ?? 'millimeter') ??
    zip.fail(`there is no unit "${part.unit}"`);
  const slicerNames = await readSlicerNames(zip);

  const looks = new Looks(context);
  const pieces = new Map<ModelObject, Piece[]>();
  const instances: Instance[] = [];
  const stack = buildItems(root, context)
    .map((reference): Step => ({
      reference,
      from: root,
      transform: IDENTITY,
      name: slicerNames.get(reference.id) ?? '',
      ancestors: [],
    }))
    .reverse();
  for (let visits = 1, step; (step = stack.pop()); visits++) {
    const { reference, from, ancestors } = step;
    checkLimit(visits + stack.length, LIMITS.parts, 'parts', place);
    checkLimit(ancestors.length, LIMITS.nesting, 'levels of components', place);
    const part = reference.path ? await loadPart(reference.path) : from;
    const object =
      part.objects.get(reference.id) ?? zip.fail(`object ${reference.id} is used but not defined`);
    if (ancestors.includes(object)) zip.fail(`object ${reference.id} contains itself`);

    let transform = compose(step.transform, reference.transform);
    const scale = unitOf(part)[1] / unitOf(from)[1];
    if (scale !== 1)
      transform = compose(
        transform,
        IDENTITY.map((value) => value * scale),
      );
    const name = object.name || step.name;
    if (object.mesh?.indices.length) {
      if (!pieces.has(object)) pieces.set(object, [looks.pieceOf(part, object, object.mesh)]);
      instances.push({
        name: name || `Object ${reference.id}`,
        pieces: pieces.get(object)!,
        transform,
      });
    }
    const chain = [...ancestors, object];
    for (const component of object.components.toReversed()) {
      stack.push({ reference: component, from: part, transform, name, ancestors: chain });
    }
  }
  if (instances.length === 0)
    zip.fail(['it holds no triangles.', ...context.warnings].join(' '), 'empty');
  return {
    ...assemble(instances, await looks.finish(zip), input.name),
    unit: unitOf(root)[0],
    upAxis: 'z',
  };
}

function buildItems({ build, objects }: ModelPart, context: ReadContext): Reference[] {
  if (build.length > 0 || objects.size === 0) return build;
  context.warn('The build is empty, so every object that no other contains was read.');
  const contained = new Set(
    [...objects.values()].flatMap(({ components }) => components.map(({ id }) => id)),
  );
  return [...objects.keys()]
    .filter((id) => !contained.has(id))
    .map((id) => ({ id, transform: IDENTITY }));
}
