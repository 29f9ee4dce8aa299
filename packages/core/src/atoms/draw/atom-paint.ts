import { atomicNumber, ELEMENT_COLORS } from '@facetry/formats/atoms/elements.ts';
import { Color, type DataTexture, type IUniform } from 'three';
import type { ColorKey } from '../../coloring/color-codes.ts';
import type { Legend } from '../../coloring/color-settings.ts';
import { Palette } from '../../coloring/palette.ts';
import { toColor } from '../../shading/color.ts';
import type { ObjectSettings } from '../../store/object-entry.ts';
import type { LayerShape } from '../layer-data.ts';
import { BY_CODE, BY_MATERIAL, BY_PLAIN_COLOR } from './fragment.glsl.ts';
import { blankTexels } from './texel-texture.ts';

const ARROW_COLOR = '#ffb020';

/** `texture` holds a palette code for each row if there is a key, and otherwise a colour. */
export interface LoadedColors {
  key?: ColorKey;
  texture?: DataTexture;
}

function elementColor(symbol: string): string {
  return `#${ELEMENT_COLORS[atomicNumber(symbol)].toString(16).padStart(6, '0')}`;
}

/** Where the shaders take each atom's colour from. */
export class AtomPaint {
  readonly #palette = new Palette();
  readonly #atoms = {
    atomColors: { value: null as DataTexture | null },
    palette: { value: this.#palette.texture },
    plainColor: { value: new Color() },
    colorSource: { value: BY_MATERIAL },
  };

  readonly #arrows = {
    ...this.#atoms,
    plainColor: { value: new Color() },
    colorSource: { value: BY_PLAIN_COLOR },
  };

  /** WebGL refuses a draw whose integer sampler has no integer texture, even if it is never read. */
  readonly #blank = blankTexels();
  #colors: LoadedColors = {};
  #painted?: { inputs: unknown[]; legend: Legend };

  constructor() {
    this.set({});
    this.#palette.texture.needsUpdate = true;
  }

  uniformsFor(shape: LayerShape): Record<string, IUniform> {
    return shape === 'arrow' ? this.#arrows : this.#atoms;
  }

  definesFor(shape: LayerShape): Record<string, boolean> {
    return { RGB: !!this.#colors.texture && !this.#colors.key && shape !== 'arrow' };
  }

  /** The texture stays the caller's. */
  set(colors: LoadedColors): void {
    this.#colors = colors;
    this.#atoms.atomColors.value = colors.texture ?? this.#blank;
  }

  configure(settings: ObjectSettings): Legend | undefined {
    const { key, texture } = this.#colors;
    const { plainColor, colorSource } = this.#atoms;
    toColor(settings.arrows?.color ?? ARROW_COLOR, this.#arrows.plainColor.value);
    const plain = key || settings.color !== undefined;
    colorSource.value = texture ? BY_CODE : plain ? BY_PLAIN_COLOR : BY_MATERIAL;
    if (settings.color !== undefined) toColor(settings.color, plainColor.value);
    if (!key) return undefined;
    const usual = key.column === 'element' ? elementColor : undefined;
    const inputs = [key, settings.colorMap, settings.missingColor, settings.categoryColors];
    if (!this.#painted?.inputs.every((input, i) => input === inputs[i])) {
      this.#painted = { inputs, legend: this.#palette.update(key, settings, usual) };
    }
    const { legend } = this.#painted;
    if (legend.kind === 'categories' && legend.entries.length > 0) {
      plainColor.value.setStyle(legend.entries[0].color);
    }
    return legend;
  }

  dispose(): void {
    this.#palette.dispose();
    this.#blank.dispose();
  }
}
