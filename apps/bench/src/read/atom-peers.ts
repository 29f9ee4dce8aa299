import { createRequire } from 'node:module';
import { gunzipSync } from 'node:zlib';

/** Loads a library, and gives its job: bytes to coordinates and columns. It returns the atom count. */
export type Peer = () => Promise<(bytes: Uint8Array) => number | Promise<number>>;

const require = createRequire(import.meta.url);
const decoder = new TextDecoder();

interface Task<T> {
  run(): Promise<{ isError: true; message: string } | { isError: false; result: T }>;
}

async function run<T>(task: Task<T>): Promise<T> {
  const parsed = await task.run();
  if (parsed.isError) throw new Error(parsed.message);
  return parsed.result;
}

/** Mol*'s columns are only token offsets until they are asked for. */
function materialise(table: object): number {
  const columns = Object.values(table).filter((column) => column?.toArray && column.isDefined);
  return Math.max(0, ...columns.map((column) => column.toArray().length));
}

interface Category {
  rowCount: number;
  fieldNames: readonly string[];
  getField(
    name: string,
  ): Record<'toIntArray' | 'toFloatArray' | 'toStringArray', () => unknown> | undefined;
}

function materialiseSites(sites: Category): number {
  for (const name of sites.fieldNames) {
    const field = sites.getField(name);
    if (/^(cartn|fract|occ|[bu]_iso)/i.test(name)) field?.toFloatArray();
    else if (/^id$|seq_id|model_num|charge/.test(name)) field?.toIntArray();
    else field?.toStringArray();
  }
  return sites.rowCount;
}

/** Mol* gives a DCD frame as three views of the file, which is no copy and no positions yet. */
function interleave({ x, y, z }: Record<'x' | 'y' | 'z', ArrayLike<number>>): number {
  const positions = new Float32Array(3 * x.length);
  for (let atom = 0; atom < x.length; atom++) {
    positions[3 * atom] = x[atom];
    positions[3 * atom + 1] = y[atom];
    positions[3 * atom + 2] = z[atom];
  }
  return positions.length / 3;
}

const sum = (counts: number[]): number => counts.reduce((a, b) => a + b, 0);

export const molstar = {
  async xyz() {
    const { parseXyz } = await import('molstar/lib/mol-io/reader/xyz/parser.js');
    return async (bytes) =>
      sum((await run(parseXyz(decoder.decode(bytes)))).molecules.map(materialise));
  },
  async pdb() {
    const { parsePDB } = await import('molstar/lib/mol-io/reader/pdb/parser.js');
    const { pdbToMmCif } = await import('molstar/lib/mol-model-formats/structure/pdb/to-cif.js');
    return async (bytes) => {
      const { categories } = await pdbToMmCif(await run(parsePDB(decoder.decode(bytes))));
      return materialiseSites(categories.atom_site);
    };
  },
  async cif() {
    const { CIF } = await import('molstar/lib/mol-io/reader/cif.js');
    return async (bytes) => {
      const [{ categories }] = (await run(CIF.parseText(decoder.decode(bytes)))).blocks;
      return materialiseSites(categories.atom_site);
    };
  },
  async bcif() {
    const { CIF } = await import('molstar/lib/mol-io/reader/cif.js');
    return async (bytes) =>
      materialiseSites((await run(CIF.parseBinary(bytes))).blocks[0].categories.atom_site);
  },
  async gro() {
    const { parseGRO } = await import('molstar/lib/mol-io/reader/gro/parser.js');
    return async (bytes) =>
      sum(
        (await run(parseGRO(decoder.decode(bytes)))).structures.map(
          ({ atoms }: { atoms: object }) => materialise(atoms),
        ),
      );
  },
  async dump() {
    const { parseLammpsTrajectory } =
      await import('molstar/lib/mol-io/reader/lammps/traj/parser.js');
    return async (bytes) => {
      const { frames } = await run(parseLammpsTrajectory(decoder.decode(bytes)));
      // It makes a column of molecule ids whether or not the file has one.
      return sum(
        frames.map(({ atomId, atomType, x, y, z }) => materialise({ atomId, atomType, x, y, z })),
      );
    };
  },
  async data() {
    const { parseLammpsData } = await import('molstar/lib/mol-io/reader/lammps/data/parser.js');
    return async (bytes) => {
      const { atoms, bonds } = await run(parseLammpsData(decoder.decode(bytes)));
      materialise(bonds);
      return materialise(atoms);
    };
  },
  async sdf() {
    const { parseSdf } = await import('molstar/lib/mol-io/reader/sdf/parser.js');
    return async (bytes) => {
      const { compounds } = await run(parseSdf(decoder.decode(bytes)));
      for (const { molFile, dataItems } of compounds)
        [molFile.bonds, dataItems].forEach(materialise);
      return sum(compounds.map(({ molFile }) => materialise(molFile.atoms)));
    };
  },
  async dcd() {
    const { parseDcd } = await import('molstar/lib/mol-io/reader/dcd/parser.js');
    return async (bytes) =>
      sum((await run(parseDcd(bytes as Uint8Array<ArrayBuffer>))).frames.map(interleave));
  },
  async xtc() {
    const { parseXtc } = await import('molstar/lib/mol-io/reader/xtc/parser.js');
    return async (bytes) => sum((await run(parseXtc(bytes))).frames.map(({ count }) => count));
  },
} satisfies Record<string, Peer>;

/** Behind Node's own zlib, which is faster than any inflater that the peers bring. */
export function gunzipping(peer: Peer): Peer {
  return async () => {
    const read = await peer();
    return (bytes) => read(gunzipSync(bytes));
  };
}

/** Loads a browser bundle. The globals that it looks at while loading are taken away again. */
async function requireBundle(name: string): Promise<ReturnType<typeof require>> {
  const { parseHTML } = await import('linkedom');
  const { document } = parseHTML('<html><body></body></html>');
  const navigator = { userAgent: '' };
  const page = { document, navigator, location: { search: '' }, addEventListener() {} };
  const globals = Object.entries({ ...page, window: globalThis, self: globalThis }).filter(
    ([key]) => !(key in globalThis),
  );
  Object.assign(globalThis, Object.fromEntries(globals));
  try {
    return require(name);
  } finally {
    for (const [key] of globals) Reflect.deleteProperty(globalThis, key);
  }
}

/** Without the search for bonds and secondary structure, which is no part of reading. */
export function threeDmol(format: string): Peer {
  return async () => {
    const { Parsers } = await requireBundle('3dmol/build/3Dmol.js');
    const options = {
      assignBonds: false,
      noComputeSecondaryStructure: true,
      keepH: true,
      multimodel: true,
      duplicateAssemblyAtoms: true,
      doAssembly: format === 'cif',
    };
    return (bytes) => {
      const models: unknown[][] = Parsers[format](decoder.decode(bytes), options);
      return sum(models.map((atoms) => atoms.length));
    };
  };
}

/** Stopped once the atoms are stored, before it looks for bonds. */
export function ngl(format: string): Peer {
  return async () => {
    const { ParserRegistry } = await requireBundle('ngl');
    const Parser = ParserRegistry.get(format);
    const stored = new Error('The atoms are stored.');
    return async (bytes) => {
      const parser = new Parser(streamerOf(bytes), {});
      const { structure, frames } = parser;
      if (structure) {
        structure.finalizeAtoms = () => {
          throw stored;
        };
      }
      await parser.parse().catch((error: unknown) => {
        if (error !== stored) throw error;
      });
      return (
        structure?.atomStore.count ?? (frames.coordinates.length * frames.coordinates[0].length) / 3
      );
    };
  };
}

/** NGL does not export its streamers, and needs a browser for them. This has the same methods. */
function streamerOf(bytes: Uint8Array): object {
  const text = (): string => decoder.decode(bytes);
  return {
    data: bytes.buffer,
    read: async () => {},
    isBinary: () => false,
    asText: text,
    peekLines: (count: number) => decoder.decode(bytes.subarray(0, 4096)).split('\n', count),
    eachChunkOfLines: (visit: (lines: string[]) => void) => visit(text().split('\n')),
  };
}
