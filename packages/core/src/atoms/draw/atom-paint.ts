import { atomicNumber, ELEMENT_COLORS } from '@facetry/formats/atoms/elements.ts';
import { Color, type DataTexture } from 'three';
import type { ColorKey } from '../../coloring/color-codes.ts';
import type { Legend } from '../../coloring/color-settings.ts';
import { Palette } from '../../coloring/palette.ts';
import { toColor } from '../../shading/color.ts';
import type { ObjectSettings } from '../../store/object-entry.ts';
import type { LayerShape } from '../layer-data.ts';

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
  readonly #shared = {
    atomColors: { value: null as DataTexture | null },
    palette: { value: this.#palette.texture },
  };

  readonly #atomColor = new Color();
  readonly #arrowColor = new Color();
  #colors: LoadedColors = {};
  #plain = false;

  uniformsFor(shape: LayerShape): Record<string, { value: unknown }> {
    const value = shape === 'arrow' ? this.#arrowColor : this.#atomColor;
    return { ...this.#shared, plainColor: { value } };
  }

  /** With none of these, the material's own colours show. */
  definesFor(shape: LayerShape): Record<string, boolean> {
    const { key, texture } = this.#colors;
    const byRow = !!texture && shape !== 'arrow';
    const plain = !byRow && (this.#plain || shape === 'arrow');
    return { CODED: byRow && !!key, RGB: byRow && !key, PLAIN: plain };
  }

  set(colors: LoadedColors): void {
    this.#colors.texture?.dispose();
    this.#colors = colors;
    this.#shared.atomColors.value = colors.texture ?? null;
  }

  configure(settings: ObjectSettings): Legend | undefined {
    const { key } = this.#colors;
    toColor(settings.arrows?.color ?? ARROW_COLOR, this.#arrowColor);
    this.#plain = !!key || settings.color !== undefined;
    if (settings.color !== undefined) toColor(settings.color, this.#atomColor);
    if (!key) return undefined;
    const usual = key.column === 'element' ? elementColor : undefined;
    const legend = this.#palette.update(key, settings, usual);
    if (legend.kind === 'categories' && legend.entries.length > 0) {
      this.#atomColor.setStyle(legend.entries[0].color);
    }
    return legend;
  }

  dispose(): void {
    this.set({});
    this.#palette.dispose();
  }
}
