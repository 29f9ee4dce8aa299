import { DataTexture, RedIntegerFormat, UnsignedByteType } from 'three';
import { hiddenPartFlags, type MeshSettings } from '../mesh-settings.ts';
import { PART_ROW } from './surface.glsl.ts';

/** Which parts are hidden, for the shaders and for picks. */
export class HiddenParts {
  readonly uniform: { value: DataTexture };
  /** A byte a part, not 0 where it is hidden; a new array after each change. Absent where none is. */
  flags?: Uint8Array;
  readonly #count: number;
  #settings: MeshSettings = {};

  constructor(count: number) {
    const [width, height] = [Math.min(count, PART_ROW) || 1, Math.ceil(count / PART_ROW) || 1];
    const bytes = new Uint8Array(width * height);
    this.uniform = {
      value: new DataTexture(bytes, width, height, RedIntegerFormat, UnsignedByteType),
    };
    this.#count = count;
  }

  get all(): boolean {
    return !!this.flags && !this.flags.includes(0);
  }

  update({ hiddenParts, isolatedParts }: MeshSettings): void {
    if (
      hiddenParts === this.#settings.hiddenParts &&
      isolatedParts === this.#settings.isolatedParts
    )
      return;
    this.#settings = { hiddenParts, isolatedParts };
    const flags = hiddenPartFlags(this.#settings, this.#count);
    this.flags = flags.includes(1) ? flags : undefined;
    (this.uniform.value.image.data as Uint8Array).set(flags);
    this.uniform.value.needsUpdate = true;
  }

  dispose(): void {
    this.uniform.value.dispose();
  }
}
