import type { MeshData } from '@facetry/formats';
import type { EngineHost } from '../../model/engine.ts';
import type { Layout } from '../build/mesh-index.ts';
import { Latest } from '../latest.ts';
import type { SurfaceUniforms } from './surface-materials.ts';
import type { ValueColors } from './value-colors.ts';

/** Follows `colorBy` and its settings, and keeps the legend true. The colour maps load on first use. */
export class ColorBy {
  /** Names the kind of value to the shader. Absent while colours stand for none. */
  define?: string;
  readonly #host: EngineHost;
  readonly #source: { mesh: MeshData; layout: Layout };
  readonly #uniforms: SurfaceUniforms;
  readonly #values: Latest<ValueColors>;
  #applied: unknown[] = [];

  constructor(
    host: EngineHost,
    source: { mesh: MeshData; layout: Layout },
    uniforms: SurfaceUniforms,
    changed: () => void,
  ) {
    this.#host = host;
    this.#source = source;
    this.#uniforms = uniforms;
    this.#values = new Latest(host, changed);
  }

  /** Resolves when the settings have taken effect. */
  update(): Promise<void> {
    const { settings, renderer } = this.#host;
    const { colorBy, colorMap, colorRange, missingColor } = settings;
    const ready = this.#values.want([colorBy], async (signal) => {
      if (!colorBy) return undefined;
      const { ValueColors } = await import('./value-colors.ts');
      const width = Math.min(8192, renderer.capabilities.maxTextureSize);
      return ValueColors.create(colorBy, { ...this.#source, width, signal });
    });
    const values = this.#values.value;
    const inputs = [values, colorMap, colorRange, missingColor];
    if (inputs.every((input, i) => input === this.#applied[i])) return ready;
    this.#applied = inputs;
    this.define = undefined;
    try {
      const legend = values?.apply(settings, this.#uniforms);
      this.define = values?.define;
      this.#host.report({ legend });
    } catch (error) {
      this.#host.report({ legend: undefined });
      this.#host.complain(error as Error);
    }
    return ready;
  }

  dispose(): void {
    this.#values.dispose();
  }
}
