import type { Measure, Row, Suite } from '../runner/row.ts';
import { loadFormats } from '../runner/subject.ts';
import { median, timeRuns } from '../runner/time-runs.ts';
import { dragon, dragonPly } from '../scenes/dragon.ts';
import { cadPart, scan, type MeshScene } from '../scenes/mesh-scenes.ts';
import * as files from './mesh-files.ts';
import { glb } from './mesh-gltf.ts';
import * as peers from './mesh-peers.ts';

interface Scene {
  name: string;
  mesh(): MeshScene;
  style: files.Style;
  /** Reads in one sample. A small file takes too little time to measure alone. */
  repeats: number;
}

interface Format extends Pick<Row, 'must' | 'goal'> {
  name: string;
  extension: string;
  write: files.Writer;
  peers: Record<string, peers.Peer>;
  /** What the peers read instead, for a format that no library reads. */
  peersRead?: files.Writer;
  /** Set where the dragon would take long to write or for a peer to read, and tell nothing new. */
  spareDragon?: boolean;
}

const short = (value: number): string => String(Number(value.toPrecision(6)));
const SCENES: Scene[] = [
  {
    name: 'dragon',
    mesh: dragon,
    style: { number: short, lineEnd: '\n', normals: false },
    repeats: 1,
  },
  {
    name: 'CAD part 200k',
    mesh: () => cadPart(200_000),
    style: { number: (value) => value.toExponential(6), lineEnd: '\r\n', normals: true },
    repeats: 1,
  },
  {
    name: 'scan 4k, 40 files',
    mesh: () => scan(4000),
    style: { number: (value) => value.toFixed(6), lineEnd: '\n', normals: false },
    repeats: 40,
  },
];

const plyPeers = { three: peers.threePly, 'loaders.gl': peers.loadersPly };
const sameRows = {
  peers: { 'three, same rows as PLY': peers.threePly },
  peersRead: files.asciiPly,
  spareDragon: true,
  must: 2,
  goal: 10,
};
const gltfPeers = { 'three, transforms applied': peers.threeGltf };
const FORMATS: Format[] = [
  {
    name: 'ASCII PLY',
    extension: 'ply',
    write: files.asciiPly,
    peers: plyPeers,
    must: 5,
    goal: 10,
  },
  {
    name: 'binary PLY',
    extension: 'ply',
    write: files.binaryPly,
    peers: plyPeers,
    must: 2,
    goal: 4,
  },
  {
    name: 'OBJ',
    extension: 'obj',
    write: files.obj,
    peers: { three: peers.threeObj, 'loaders.gl': peers.loadersObj },
    must: 6,
    goal: 12,
  },
  {
    name: 'ASCII STL',
    extension: 'stl',
    write: files.asciiStl,
    peers: { three: peers.threeStl },
    must: 3,
    goal: 4,
  },
  {
    name: 'binary STL, welded',
    extension: 'stl',
    write: files.binaryStl,
    peers: { three: peers.threeWeldedStl },
    must: 2,
    goal: 4,
  },
  { name: 'OFF', extension: 'off', write: files.off, ...sameRows },
  { name: 'PLY2', extension: 'ply2', write: files.ply2, ...sameRows },
  {
    name: '3MF',
    extension: '3mf',
    write: files.threeMf,
    peers: { 'three on linkedom': peers.three3mf },
    spareDragon: true,
    must: 2,
    goal: 10,
  },
  { name: 'GLB', extension: 'glb', write: glb(), peers: gltfPeers },
  { name: 'GLB meshopt', extension: 'glb', write: glb('meshopt'), peers: gltfPeers },
  {
    name: 'GLB Draco',
    extension: 'glb',
    write: glb('draco'),
    peers: { 'glTF-Transform': peers.gltfTransform },
    spareDragon: true,
  },
];

const VARIANT_SCENE: Scene = {
  ...SCENES[2],
  name: 'scan 150k',
  mesh: () => scan(150_000),
  repeats: 1,
};
const VARIANTS: Format[] = [
  { ...FORMATS[0], name: 'ASCII PLY, coloured', write: files.coloredPly },
  { ...FORMATS[2], name: 'OBJ, uvs and flat normals', write: files.flatObj },
];

/** Only the latest mesh and file are kept, since one file can be hundreds of megabytes. */
let latest: { scene: Scene; mesh: MeshScene; write?: files.Writer; file?: ArrayBuffer } | undefined;

async function fileOf(scene: Scene, write: files.Writer): Promise<ArrayBuffer> {
  if (latest?.scene !== scene) latest = { scene, mesh: scene.mesh() };
  if (latest.write !== write) {
    const published = scene.mesh === dragon && write === files.asciiPly;
    latest.file = new Uint8Array(
      published ? dragonPly() : await write(latest.mesh, scene.style),
    ).buffer;
    latest.write = write;
  }
  return latest.file!;
}

function rowOf(
  scene: Scene,
  { name, extension, write, peersRead = write, must, goal, ...format }: Format,
): Row {
  const time = (read: () => unknown): Promise<number[]> =>
    timeRuns(
      async () => {
        for (let i = 0; i < scene.repeats; i++) await read();
      },
      { budget: scene.name === 'dragon' ? 1800 : 1000 },
    );
  const measurePeer =
    (peer: peers.Peer): Measure =>
    async () => {
      const [read, file] = await Promise.all([peer(), fileOf(scene, peersRead)]);
      return time(() => read(file));
    };
  return {
    name: `${name}, ${scene.name}`,
    must,
    goal,
    async ours() {
      const [{ readMesh }, file] = await Promise.all([loadFormats(), fileOf(scene, write)]);
      return time(async () => {
        const { indices } = await readMesh(file, { name: `model.${extension}` });
        // Draco's encoder drops degenerate triangles.
        if (indices.length < 0.99 * latest!.mesh.indices.length)
          throw new Error('Triangles are missing.');
      });
    },
    peers: Object.fromEntries(
      Object.entries(format.peers).map(([label, peer]) => [label, measurePeer(peer)]),
    ),
  };
}

/** Ten times the triangles should take about ten times as long. */
function scalingRow({ name, extension, write }: Format): Row {
  return {
    name: `Scaling, ${name}, time at 1M triangles over 100k`,
    unit: '×',
    absolute: true,
    must: 20,
    goal: 12,
    async ours() {
      const { readMesh } = await loadFormats();
      const times: number[] = [];
      for (const triangles of [100_000, 1_000_000]) {
        const file = await write(scan(triangles), SCENES[0].style);
        times.push(median(await timeRuns(() => readMesh(file, { name: `model.${extension}` }))));
      }
      return [times[1] / times[0]];
    },
  };
}

function analysisRow(millions: number): Row {
  return {
    name: `analyzeMesh, scan ${millions}M`,
    async ours() {
      const { analyzeMesh } = await loadFormats();
      const mesh = scan(millions * 1e6);
      return timeRuns(() => analyzeMesh(mesh));
    },
  };
}

export const suite: Suite = {
  name: 'Reading meshes',
  rows: [
    ...SCENES.flatMap((scene) =>
      FORMATS.filter(({ spareDragon }) => !spareDragon || scene.mesh !== dragon).map((format) =>
        rowOf(scene, format),
      ),
    ),
    ...VARIANTS.map((format) => rowOf(VARIANT_SCENE, format)),
    ...FORMATS.filter(({ name }) => /^(binary|OBJ|ASCII PLY)/.test(name)).map(scalingRow),
    ...[1, 4].map(analysisRow),
  ],
  close: async () => void (latest = undefined),
};
