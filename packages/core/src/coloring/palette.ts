import {
  interpolateCividis,
  interpolateGreys,
  interpolateInferno,
  interpolatePlasma,
  interpolateRdBu,
  interpolateSpectral,
  interpolateTurbo,
  interpolateViridis,
  schemeObservable10,
  schemeSet3,
} from 'd3-scale-chromatic';
import { Color, DataTexture, SRGBColorSpace } from 'three';
import { toColor, type ColorValue } from '../shading/color.ts';
import { MISSING_CODE, type ColorKey } from './color-codes.ts';
import {
  COLOR_MAPS,
  type ColorMapName,
  type ColorSettings,
  type Legend,
} from './color-settings.ts';

type Ramp = (place: number) => ColorValue;

const RAMPS: Record<ColorMapName, Ramp> = {
  viridis: interpolateViridis,
  plasma: interpolatePlasma,
  inferno: interpolateInferno,
  cividis: interpolateCividis,
  turbo: interpolateTurbo,
  'blue-red': (place) => interpolateRdBu(1 - place),
  spectral: (place) => interpolateSpectral(1 - place),
  grey: (place) => interpolateGreys(1 - place),
};

const NEUTRAL = '#9a9a9a';
/** Grey is kept for missing values. */
const CATEGORY_COLORS = [...schemeObservable10, ...schemeSet3].filter(
  (color) => color !== '#9498a0' && color !== '#d9d9d9',
);
const LEGEND_STOPS = 17;

function rampOf(map: ColorSettings['colorMap'] = 'viridis'): Ramp {
  if (typeof map === 'string' ? !Object.hasOwn(RAMPS, map) : map.length === 0) {
    const names = COLOR_MAPS.join(', ');
    throw new Error(`colorMap must be a list of colours or one of ${names}, not "${String(map)}".`);
  }
  if (typeof map === 'string') return RAMPS[map];
  // Mixed in sRGB, as the legend's CSS gradient will be.
  const stops = map.map((stop) => toColor(stop).convertLinearToSRGB());
  return (place) => {
    const at = place * (stops.length - 1);
    const color = new Color().lerpColors(stops[Math.floor(at)], stops[Math.ceil(at)], at % 1);
    return color.convertSRGBToLinear().toArray() as [number, number, number];
  };
}

function css(color: ColorValue): string {
  return `#${toColor(color).getHexString()}`;
}

/** The colour of each code, as a 256 × 1 sRGB texture, so that a shader reads linear colours. */
export class Palette {
  readonly texture = new DataTexture(new Uint8Array(4 * 256), 256, 1);

  constructor() {
    this.texture.colorSpace = SRGBColorSpace;
  }

  /** `usual` gives a category's colour by convention, such as an element's. */
  update(
    key: ColorKey,
    settings: ColorSettings,
    usual?: (label: string) => ColorValue | undefined,
  ): Legend {
    const missingColor = css(settings.missingColor ?? NEUTRAL);
    const shared = { column: key.column, missing: key.missing, missingColor };
    if (key.kind === 'range') {
      const ramp = rampOf(settings.colorMap);
      this.#fill((code) => ramp(code / (MISSING_CODE - 1)), missingColor);
      const colors = Array.from({ length: LEGEND_STOPS }, (_, i) =>
        css(ramp(i / (LEGEND_STOPS - 1))),
      );
      return { ...shared, kind: 'range', range: key.range, extent: key.extent, colors };
    }
    const given = new Map(Object.entries(settings.categoryColors ?? {}));
    const colors = new Map(
      key.categories.map(({ label, code }) => [code, given.get(label) ?? usual?.(label)]),
    );
    const colorOf = (code: number): ColorValue =>
      colors.get(code) ?? CATEGORY_COLORS[code % CATEGORY_COLORS.length];
    this.#fill(colorOf, missingColor);
    const entries = key.categories.map(({ label, code, count }) => ({
      label,
      color: css(colorOf(code)),
      count,
    }));
    return { ...shared, kind: 'categories', entries, more: key.more };
  }

  dispose(): void {
    this.texture.dispose();
  }

  #fill(colorOf: (code: number) => ColorValue, missingColor: ColorValue): void {
    const texels = new DataView((this.texture.image.data as Uint8Array).buffer);
    const color = new Color();
    for (let code = 0; code <= MISSING_CODE; code++) {
      toColor(code === MISSING_CODE ? missingColor : colorOf(code), color);
      texels.setUint32(4 * code, (color.getHex() << 8) | 255);
    }
    this.texture.needsUpdate = true;
  }
}
