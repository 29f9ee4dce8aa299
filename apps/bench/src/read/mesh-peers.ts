import type { BufferGeometry, Mesh, Object3D } from 'three';
import { gltfIo } from './mesh-gltf.ts';

/** Loads a library and gives its reader, so that importing is not timed. */
export type Peer = () => Promise<(file: ArrayBuffer) => unknown>;

export const threePly: Peer = async () => {
  const { PLYLoader } = await import('three/addons/loaders/PLYLoader.js');
  return (file) => new PLYLoader().parse(file);
};

export const threeObj: Peer = async () => {
  const { OBJLoader } = await import('three/addons/loaders/OBJLoader.js');
  return (file) => new OBJLoader().parse(new TextDecoder().decode(file));
};

export const threeStl: Peer = async () => {
  const { STLLoader } = await import('three/addons/loaders/STLLoader.js');
  return (file) => new STLLoader().parse(file);
};

export const threeWeldedStl: Peer = async () => {
  const { mergeVertices } = await import('three/addons/utils/BufferGeometryUtils.js');
  const read = await threeStl();
  // Facet normals would keep the corners apart.
  return (file) => mergeVertices((read(file) as BufferGeometry).deleteAttribute('normal'));
};

/** Node has no DOMParser, so this runs on linkedom's. */
export const three3mf: Peer = async () => {
  const { DOMParser } = await import('linkedom');
  const { ThreeMFLoader } = await import('three/addons/loaders/3MFLoader.js');
  Object.assign(globalThis, { DOMParser });
  return (file) => new ThreeMFLoader().parse(file);
};

/** With node transforms applied to a copy of the geometry, since that is what we return. */
export const threeGltf: Peer = async () => {
  const { GLTFLoader } = await import('three/addons/loaders/GLTFLoader.js');
  const { MeshoptDecoder } = await import('three/addons/libs/meshopt_decoder.module.js');
  return async (file) => {
    const { scene } = await new GLTFLoader().setMeshoptDecoder(MeshoptDecoder).parseAsync(file, '');
    scene.updateMatrixWorld();
    scene.traverse((object: Object3D) =>
      (object as Mesh).geometry?.clone().applyMatrix4(object.matrixWorld),
    );
  };
};

export const gltfTransform: Peer = async () => {
  const io = await gltfIo();
  return (file) => io.readBinary(new Uint8Array(file));
};

export const loadersPly: Peer = async () => {
  const [{ parseSync }, { PLYLoader }] = await Promise.all([
    import('@loaders.gl/core'),
    import('@loaders.gl/ply'),
  ]);
  return (file) => parseSync(file, PLYLoader);
};

export const loadersObj: Peer = async () => {
  const [{ parseSync }, { OBJLoader }] = await Promise.all([
    import('@loaders.gl/core'),
    import('@loaders.gl/obj'),
  ]);
  return (file) => parseSync(file, OBJLoader);
};
