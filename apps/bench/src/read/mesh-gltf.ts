import { createRequire } from 'node:module';
import type { NodeIO } from '@gltf-transform/core';
import type { Writer } from './mesh-files.ts';

/** glTF-Transform with both official codecs. It writes the inputs and is a peer too. */
export async function gltfIo(): Promise<NodeIO> {
  const { NodeIO: Io } = await import('@gltf-transform/core');
  const { ALL_EXTENSIONS } = await import('@gltf-transform/extensions');
  const { MeshoptDecoder, MeshoptEncoder } = await import('meshoptimizer');
  const draco = createRequire(import.meta.url)('draco3dgltf');
  await Promise.all([MeshoptDecoder.ready, MeshoptEncoder.ready]);
  return new Io().registerExtensions(ALL_EXTENSIONS).registerDependencies({
    'draco3d.decoder': await draco.createDecoderModule(),
    'draco3d.encoder': await draco.createEncoderModule(),
    'meshopt.decoder': MeshoptDecoder,
    'meshopt.encoder': MeshoptEncoder,
  });
}

export function glb(compression?: 'draco' | 'meshopt'): Writer {
  return async ({ positions, indices }) => {
    const { Document } = await import('@gltf-transform/core');
    const { EXTMeshoptCompression, KHRDracoMeshCompression } =
      await import('@gltf-transform/extensions');
    const document = new Document();
    document.createBuffer();
    const primitive = document
      .createPrimitive()
      .setAttribute(
        'POSITION',
        document.createAccessor().setType('VEC3').setArray(positions.slice()),
      )
      .setIndices(document.createAccessor().setArray(indices.slice()));
    const node = document.createNode().setMesh(document.createMesh().addPrimitive(primitive));
    document.createScene().addChild(node.setScale([2, 2, 2]));
    if (compression === 'draco')
      document.createExtension(KHRDracoMeshCompression).setRequired(true);
    if (compression === 'meshopt')
      document.createExtension(EXTMeshoptCompression).setRequired(true);
    return (await gltfIo()).writeBinary(document);
  };
}
