export type Vec3 = [x: number, y: number, z: number];

/** A string is a URL, never the file's text. */
export type Source = string | URL | Blob | ArrayBuffer | Uint8Array;

export type LengthUnit = 'Å' | 'nm' | 'µm' | 'mm' | 'cm' | 'm' | 'in' | 'ft';

export type NumberColumn =
  | Float32Array
  | Float64Array
  | Int8Array
  | Int16Array
  | Int32Array
  | Uint8Array
  | Uint16Array
  | Uint32Array;

/** Row `i` holds the text `labels[codes[i]]`. */
export interface TextColumn {
  codes: Uint8Array | Uint16Array | Uint32Array;
  labels: string[];
}

/** One value a row. A missing number is NaN and a missing text is empty. */
export type Column = NumberColumn | TextColumn;

export interface Progress {
  /** Bytes read so far. */
  loaded: number;
  /** Bytes in all, where the source tells. */
  total?: number;
}

/** An image as its file stores it, not yet decoded. */
export interface MeshImage {
  name: string;
  bytes: Uint8Array;
}

export interface MeshMaterial {
  name: string;
  /** Colours are linear, from 0 to 1. */
  diffuse?: Vec3;
  specular?: Vec3;
  emissive?: Vec3;
  shininess?: number;
  metalness?: number;
  roughness?: number;
  opacity?: number;
  /** Texels with less alpha than this are not drawn. */
  alphaCutoff?: number;
  diffuseMap?: MeshImage;
  specularMap?: MeshImage;
  emissiveMap?: MeshImage;
}

/** A named run of triangles. */
export interface MeshPart {
  name: string;
  start: number;
  count: number;
}

export interface MeshData {
  /** Three numbers a vertex. A vertex's file coordinates are `origin` plus these. */
  positions: Float32Array;
  origin: Vec3;
  /** Three vertices a triangle, in file order. Empty for a point cloud. */
  indices: Uint32Array;
  /** One sentence for each kind of guess made or record skipped. */
  warnings: string[];
  format: string;
  /** Absent where the file does not tell, as in STL. */
  unit?: LengthUnit;
  /** The axis that points up by the format's convention. */
  upAxis?: 'y' | 'z';
  /** The file's own normals, three numbers a vertex. */
  normals?: Float32Array;
  /** Two numbers a vertex; (0, 0) is an image's bottom left corner. */
  uvs?: Float32Array;
  /** sRGB triples, one a vertex. They multiply the colour of a file's material. */
  colors?: Uint8Array;
  /** sRGB triples, one a triangle. They replace it. */
  faceColors?: Uint8Array;
  vertexValues?: Record<string, NumberColumn>;
  /** One value a triangle. */
  faceValues?: Record<string, NumberColumn>;
  /** Each triangle's source polygon. Absent where every polygon was a triangle. */
  polygons?: Uint32Array;
  /** In order, covering every triangle. */
  parts?: MeshPart[];
  materials?: MeshMaterial[];
  /** Each triangle's place in `materials`. Absent where all use the first. */
  faceMaterials?: Uint16Array;
}

export interface Cell {
  vectors: [Vec3, Vec3, Vec3];
  /** In file coordinates. */
  origin: Vec3;
  /** Which of the three directions repeat. Absent where all do. */
  periodic?: [boolean, boolean, boolean];
}

export interface Bonds {
  /** Two rows a bond. */
  pairs: Uint32Array;
  orders?: Uint8Array;
  /** False where the file states only some bonds, as PDB does, and the rest must be found. */
  complete: boolean;
}

export interface AtomFrame {
  count: number;
  /** Three numbers an atom, in Å. An atom's file coordinates are `origin` plus these. */
  positions: Float32Array;
  origin: Vec3;
  /** Atomic numbers; 0 is unknown. */
  elements: Uint8Array;
  /**
   * Every other field. These names mean the same in every format: `id` (unique and ascending, only
   * where it identifies an atom across frames), `type`, `name`, `residue`, `residueNumber`,
   * `insertionCode`, `chain`, `altLoc`, `mol` and `radius`. The rest keep the file's names.
   */
  columns: Record<string, Column>;
  /** Triples of columns that form a vector, such as `force: ['fx', 'fy', 'fz']`. */
  vectors?: Record<string, [string, string, string]>;
  cell?: Cell;
  bonds?: Bonds;
  /** Values that describe the whole frame, such as its title, time step or energy. */
  properties?: Record<string, string | number>;
}

export interface AtomFile {
  format: string;
  /** One sentence for each kind of guess made or record skipped. It grows as frames are read. */
  warnings: string[];
  /** May have to read to the end of the file. */
  frameCount(): Promise<number>;
  /** The arrays are the caller's own: no two calls share one. */
  frame(index: number): Promise<AtomFrame>;
  close(): void;
}
