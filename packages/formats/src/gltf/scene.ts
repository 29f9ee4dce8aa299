import { checkLimit, LIMITS } from '../io/limits.ts';
import { compose, fromTrs, IDENTITY, type Affine } from '../mesh/affine.ts';
import { floatsOf, readAccessor } from './accessors.ts';
import type { GltfDocument } from './document.ts';
import type { GltfNode } from './schema.ts';

/** A place in the scene where a mesh stands. */
export interface MeshUse {
  name: string;
  mesh: number;
  weights?: number[];
  transform: Affine;
}

const AT_REST = { TRANSLATION: [0, 0, 0], ROTATION: [0, 0, 0, 1], SCALE: [1, 1, 1] };

/** Walks the default scene depth first, which is the order of its triangles. */
export async function meshUses(doc: GltfDocument): Promise<MeshUse[]> {
  const { json, context } = doc;
  const place = { file: doc.file };
  if (json.nodes.length === 0)
    return json.meshes.map(({ name }, mesh) => ({ name, mesh, transform: IDENTITY }));
  if (json.scenes.length > 1)
    context.warn(`Only one of the ${json.scenes.length} scenes was read.`);
  if (json.animations.length > 0) context.warn('Animations were left out.');

  const uses: MeshUse[] = [];
  const stack = rootsOf(doc)
    .map((index) => ({ index, parent: IDENTITY, depth: 1, label: '' }))
    .reverse();
  for (let visits = 1, next; (next = stack.pop()); visits++) {
    const { index, parent, depth } = next;
    if (depth > json.nodes.length) doc.fail(`nodes[${index}] is its own ancestor`);
    checkLimit(depth, LIMITS.nesting, 'levels of nodes', place);
    checkLimit(visits + stack.length, LIMITS.parts, 'nodes', place);
    const node = doc.get('nodes', index);
    const transform = compose(parent, localTransform(node));
    const label = node.name || next.label;
    for (const child of node.children.toReversed())
      stack.push({ index: child, parent: transform, depth: depth + 1, label });
    if (node.mesh === undefined) continue;

    if (node.skin !== undefined) context.warn('Skinned meshes are in their bind pose.');
    const name = node.name || doc.get('meshes', node.mesh).name || label || `Node ${index}`;
    const copies = node.extensions?.EXT_mesh_gpu_instancing?.attributes;
    for (const copy of copies ? await copyTransforms(doc, copies) : [IDENTITY]) {
      uses.push({
        name,
        mesh: node.mesh,
        weights: node.weights,
        transform: compose(transform, copy),
      });
    }
    checkLimit(uses.length, LIMITS.parts, 'parts', place);
  }
  return uses;
}

function rootsOf(doc: GltfDocument): number[] {
  const { scenes, scene = 0, nodes } = doc.json;
  if (scenes.length > 0) return doc.get('scenes', scene).nodes;
  const children = new Set(nodes.flatMap((node) => node.children));
  return [...nodes.keys()].filter((index) => !children.has(index));
}

function localTransform({ matrix, translation, rotation, scale }: GltfNode): Affine {
  if (matrix) return matrix.filter((_, i) => i % 4 !== 3);
  if (!translation && !rotation && !scale) return IDENTITY;
  return fromTrs(
    translation ?? AT_REST.TRANSLATION,
    rotation ?? AT_REST.ROTATION,
    scale ?? AT_REST.SCALE,
  );
}

async function copyTransforms(
  doc: GltfDocument,
  accessors: Record<string, number>,
): Promise<Affine[]> {
  const [first] = Object.values(accessors);
  const count = first === undefined ? 1 : doc.get('accessors', first).count;
  checkLimit(count, LIMITS.parts, 'parts', { file: doc.file });
  const [moves, turns, scales] = await Promise.all(
    Object.entries(AT_REST).map(async ([name, rest]): Promise<(i: number) => ArrayLike<number>> => {
      if (accessors[name] === undefined) return () => rest;
      const values = floatsOf(await readAccessor(doc, accessors[name]));
      if (values.length !== count * rest.length)
        doc.fail(`the instances' ${name} has a wrong length`);
      return (i) => values.subarray(i * rest.length, (i + 1) * rest.length);
    }),
  );
  return Array.from({ length: count }, (_, i) => fromTrs(moves(i), turns(i), scales(i)));
}
