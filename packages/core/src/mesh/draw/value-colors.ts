import type { MeshData, NumberColumn } from '@facetry/formats';
import { DataTexture, FloatType, RedFormat } from 'three';
import { extentOf } from '../../coloring/color-codes.ts';
import type { ColorSettings, Legend } from '../../coloring/color-settings.ts';
import { Palette } from '../../coloring/palette.ts';
import type { Layout } from '../build/mesh-index.ts';
import { columnNames, findColumn } from '../mesh-elements.ts';
import { inSlices } from '../sliced-work.ts';
import { MISSING_VALUE } from './surface.glsl.ts';
import type { SurfaceUniforms } from './surface-materials.ts';

export interface ValueSource {
  mesh: MeshData;
  layout: Layout;
  /** The widest texture allowed. */
  width: number;
  signal: AbortSignal;
}

interface Values {
  define: string;
  extent: [number, number];
  missing: number;
  /** What was taken off the values, so that doubles keep their digits as floats. */
  offset: number;
  texture?: DataTexture;
  axis?: number;
}

async function toTexture(
  column: NumberColumn,
  { width, signal }: ValueSource,
): Promise<Omit<Values, 'define'>> {
  const ends: number[] = [];
  await inSlices(column.length, signal, (start, end) => {
    const slice = column.subarray(start, end);
    if (slice.some(Number.isFinite)) ends.push(...extentOf(slice));
  });
  const extent = extentOf(Float64Array.from(ends));
  const offset = (extent[0] + extent[1]) / 2;
  const row = Math.min(width, column.length);
  const floats = new Float32Array(row * Math.ceil(column.length / row));
  let missing = 0;
  await inSlices(column.length, signal, (start, end) => {
    for (let i = start; i < end; i++) {
      const absent = Number.isNaN(column[i]);
      missing += +absent;
      floats[i] = absent ? MISSING_VALUE : Math.max(-1e38, Math.min(1e38, column[i] - offset));
    }
  });
  const texture = new DataTexture(floats, row, floats.length / row, RedFormat, FloatType);
  texture.needsUpdate = true;
  return { extent, missing, offset, texture };
}

/** One column of a mesh as the shaders read it. A new range or map uploads only the palette. */
export class ValueColors {
  readonly #name: string;
  readonly #values: Values;
  readonly #palette = new Palette();

  private constructor(name: string, values: Values) {
    this.#name = name;
    this.#values = values;
  }

  static async create(name: string, source: ValueSource): Promise<ValueColors> {
    const { mesh, layout } = source;
    const column = findColumn(mesh, name);
    if (!column)
      throw new Error(
        `colorBy "${name}" is none of the mesh's values: ${columnNames(mesh).join(', ')}.`,
      );
    if (column.of !== 'axis') {
      const define = column.of === 'face' ? 'FACE_VALUES' : 'VERTEX_VALUES';
      return new ValueColors(name, { define, ...(await toTexture(column.values, source)) });
    }
    const { axis } = column;
    const start = mesh.origin[axis];
    const extent: Values['extent'] = [start + layout.box[axis], start + layout.box[axis + 3]];
    const offset = start + layout.shift[axis];
    return new ValueColors(name, { define: 'AXIS_VALUES', extent, missing: 0, offset, axis });
  }

  get define(): string {
    return this.#values.define;
  }

  apply(settings: ColorSettings, uniforms: SurfaceUniforms): Legend {
    const { extent, missing, offset, texture, axis } = this.#values;
    const [low, high] = settings.colorRange ?? extent;
    const key = { kind: 'range' as const, column: this.#name, missing, extent };
    const legend = this.#palette.update({ ...key, range: [low, high] }, settings);
    uniforms.palette.value = this.#palette.texture;
    uniforms.values.value = texture ?? null;
    uniforms.valueAxis.value.set(+(axis === 0), +(axis === 1), +(axis === 2));
    uniforms.valueScale.value.set(
      (low + high) / 2 - offset,
      low === high ? 1e30 : 1 / (high - low),
    );
    return legend;
  }

  dispose(): void {
    this.#values.texture?.dispose();
    this.#palette.dispose();
  }
}
