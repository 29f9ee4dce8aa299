import type { Attributes } from './xml-tags.ts';

/** How a corner looks. Colours are 0xRRGGBB in sRGB. */
export interface Look {
  color?: number;
  /** A base material or a texture, which become the mesh's materials. */
  surface?: Surface;
  uv?: [number, number];
}

export interface Surface {
  name: string;
  color?: number;
  opacity?: number;
  texture?: string;
}

const GROUPS = [
  'basematerials',
  'colorgroup',
  'texture2dgroup',
  'compositematerials',
  'multiproperties',
];
const numbersOf = (text = ''): number[] => text.trim().split(/\s+/).map(Number);

/** The resources of the core and the materials extension, each a list that triangles index. */
export class PropertyGroups {
  /** Whether layers were met that are stacked here where the file would blend them. */
  layered = false;
  private readonly groups = new Map<number, Look[]>();
  private readonly textures = new Map<number, Surface>();
  private group: Look[] = [];
  private groupAttributes: Attributes = new Map();

  get(pid: number, index: number): Look | undefined {
    return this.groups.get(pid)?.[index];
  }

  open(name: string, attributes: Attributes): void {
    const number = (key: string, from = attributes): number => Number(from.get(key));
    const { group, groupAttributes } = this;
    if (GROUPS.includes(name)) {
      this.groups.set(number('id'), (this.group = []));
      this.groupAttributes = attributes;
    } else if (name === 'texture2d') {
      const path = attributes.get('path') ?? '';
      this.textures.set(number('id'), {
        name: path.slice(path.lastIndexOf('/') + 1),
        texture: path,
      });
    } else if (name === 'base') {
      group.push({
        surface: {
          name: attributes.get('name') ?? '',
          ...parseColor(attributes.get('displaycolor')),
        },
      });
    } else if (name === 'color') group.push({ color: parseColor(attributes.get('color')).color });
    else if (name === 'tex2coord') {
      const surface = this.textures.get(number('texid', groupAttributes));
      group.push({ surface, uv: [number('u') || 0, number('v') || 0] });
    } else if (name === 'composite') {
      const bases = numbersOf(groupAttributes.get('matindices')).map((index) =>
        this.get(number('matid', groupAttributes), index),
      );
      group.push({ color: mix(bases, numbersOf(attributes.get('values'))) });
    } else if (name === 'multi') {
      const indices = numbersOf(attributes.get('pindices'));
      const layers = numbersOf(groupAttributes.get('pids')).map((pid, i) =>
        this.get(pid, indices[i] ?? 0),
      );
      this.layered = true;
      group.push(layers.findLast((layer) => layer?.uv) ?? layers.at(-1) ?? {});
    }
  }
}

function parseColor(text = ''): Pick<Surface, 'color' | 'opacity'> {
  const [, rgb, alpha = 'ff'] = /^\s*#([\da-f]{6})([\da-f]{2})?\s*$/i.exec(text) ?? [];
  // Several exporters write an alpha of zero for parts that are plainly meant to be seen.
  return rgb ? { color: parseInt(rgb, 16), opacity: parseInt(alpha, 16) / 255 || 1 } : {};
}

function mix(bases: (Look | undefined)[], shares: number[]): number {
  const weights = bases.map((_, i) => (shares.some(Boolean) ? shares[i] || 0 : 1));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return [16, 8, 0].reduce((color, shift) => {
    const level = bases.reduce(
      (sum, base, i) => sum + weights[i] * (((base?.surface?.color ?? 0) >> shift) & 255),
      0,
    );
    return color | (Math.round(level / total) << shift);
  }, 0);
}
