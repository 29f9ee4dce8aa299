import type { Input } from '../io/input.ts';
import { assemble, type Instance, type Piece } from '../mesh/assemble.ts';
import { runReader, type FamilyOptions, type MeshDraft, type ReadContext } from '../mesh/reader.ts';
import type { MeshData } from '../types.ts';
import { openContainer } from './container.ts';
import { GltfDocument } from './document.ts';
import { MaterialList } from './materials.ts';
import { readPiece } from './pieces.ts';
import { FAN, POINTS, TRIANGLES } from './primitives.ts';
import { meshUses, type MeshUse } from './scene.ts';
import type { GltfPrimitive } from './schema.ts';

const SUPPORTED =
  /^(KHR_(draco_mesh_compression|mesh_quantization|texture_transform|materials_pbrSpecularGlossiness)|(EXT|KHR)_meshopt_compression|EXT_(mesh_gpu_instancing|texture_webp|texture_avif))$/;
/** Extensions that leave the geometry as it is. */
const ONLY_LOOKS = /_(materials?|textures?|lights?|techniques?|animation)_/;

/** Reads glTF or GLB. */
export function readGltf(input: Input, options: FamilyOptions): Promise<MeshData> {
  return runReader(readScene, input, options);
}

async function readScene(input: Input, context: ReadContext): Promise<MeshDraft> {
  const file = input.name;
  const doc = new GltfDocument(openContainer(await input.bytes(), file), file, context);
  for (const extension of doc.json.extensionsRequired.filter((name) => !SUPPORTED.test(name))) {
    if (!ONLY_LOOKS.test(extension))
      doc.fail(`it requires the extension ${extension}`, 'unsupported');
    context.warn(`The extension ${extension} was ignored.`);
  }

  const uses = await meshUses(doc);
  const primitives = [...new Set(uses.map(({ mesh }) => mesh))].flatMap(
    (mesh) => doc.get('meshes', mesh).primitives,
  );
  const isKept = choosePrimitives(doc, primitives);
  const users = new Map<number, number>();
  for (const { attributes } of primitives)
    users.set(attributes.POSITION, (users.get(attributes.POSITION) ?? 0) + 1);

  const materials = new MaterialList(doc);
  async function readPieces(use: MeshUse): Promise<Piece[]> {
    const mesh = doc.get('meshes', use.mesh);
    const weights = use.weights ?? mesh.weights ?? [];
    const pieces: Piece[] = [];
    for (const primitive of mesh.primitives.filter(isKept)) {
      const shared = users.get(primitive.attributes.POSITION)! > 1;
      pieces.push(await readPiece(doc, primitive, { materials, weights, shared }));
    }
    return pieces;
  }

  const instances: Instance[] = [];
  for (const use of uses) {
    const pieces = await doc.once(`mesh ${use.mesh} ${use.weights?.join()}`, () => readPieces(use));
    instances.push({ name: use.name, transform: use.transform, pieces });
  }
  return { ...assemble(instances, materials.list, file), unit: 'm', upAxis: 'y' };
}

/** Surfaces where there are any, else points. */
function choosePrimitives(
  doc: GltfDocument,
  primitives: GltfPrimitive[],
): (primitive: GltfPrimitive) => boolean {
  const isSurface = ({ mode }: GltfPrimitive): boolean => mode >= TRIANGLES && mode <= FAN;
  const hasSurfaces = primitives.some(isSurface);
  const isKept = (primitive: GltfPrimitive): boolean =>
    primitive.attributes.POSITION !== undefined &&
    (hasSurfaces ? isSurface(primitive) : primitive.mode === POINTS);
  if (primitives.every(isKept)) return isKept;
  if (!primitives.some(isKept)) doc.fail('it holds neither triangles nor points', 'unsupported');
  doc.context.warn(`Primitives that are not ${hasSurfaces ? 'triangles' : 'points'} were skipped.`);
  return isKept;
}
