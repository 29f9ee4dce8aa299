import {
  Color,
  DataTexture,
  RedIntegerFormat,
  SRGBColorSpace,
  UnsignedByteType,
  UnsignedIntType,
  Vector3,
} from 'three';
import { BLOCK_SIZE, BLOCK_WORDS, IndexSet, membersOf } from '../selection/index-set.ts';
import { toColor, type ColorValue } from './color.ts';

export const MAX_LABELS = 255;

export interface LabelMark {
  color: ColorValue;
  members: IndexSet;
}

function integerTexture(data: Uint8Array | Uint32Array, width: number): DataTexture {
  const type = data instanceof Uint8Array ? UnsignedByteType : UnsignedIntType;
  const texture = new DataTexture(data, width, data.length / width, RedIntegerFormat, type);
  texture.needsUpdate = true;
  return texture;
}

/** A model's selection, at a bit an element, and its labels, at a byte, as the shaders read them. */
export class MarkTextures {
  readonly uniforms = {
    selectionBits: { value: integerTexture(new Uint32Array(1), 1) },
    labelNumbers: { value: integerTexture(new Uint8Array(1), 1) },
    labelColors: { value: new DataTexture(new Uint8Array(1024), 256, 1) },
    selectionColor: { value: new Color() },
    markRows: { value: new Vector3() },
  };

  #selection = IndexSet.empty;
  #labels: readonly LabelMark[] = [];

  constructor() {
    this.uniforms.labelColors.value.colorSpace = SRGBColorSpace;
    this.uniforms.labelColors.value.needsUpdate = true;
  }

  /** The selection, then each label's members. */
  get sets(): readonly IndexSet[] {
    return [this.#selection, ...this.#labels.map((label) => label.members)];
  }

  setSelection(selection: IndexSet): void {
    const { selectionBits, markRows } = this.uniforms;
    let shown = this.#selection;
    if (selection.blocks.length > markRows.value.x) {
      markRows.value.x = selection.blocks.length;
      selectionBits.value.dispose();
      const words = new Uint32Array(markRows.value.x * BLOCK_WORDS);
      selectionBits.value = integerTexture(words, BLOCK_WORDS);
      shown = IndexSet.empty;
    }
    const words = selectionBits.value.image.data as Uint32Array;
    for (let row = 0; row < markRows.value.x; row++) {
      const block = selection.blocks[row];
      if (block === shown.blocks[row]) continue;
      if (block) words.set(block, row * BLOCK_WORDS);
      else words.fill(0, row * BLOCK_WORDS, (row + 1) * BLOCK_WORDS);
    }
    selectionBits.value.needsUpdate = true;
    this.#selection = selection;
  }

  /** Where labels overlap, the later one shows. */
  setLabels(labels: readonly LabelMark[]): void {
    const { labelNumbers, labelColors, markRows } = this.uniforms;
    const blockCount = Math.max(0, ...labels.map((label) => label.members.blocks.length));
    let shown = this.#labels;
    const size = blockCount * BLOCK_SIZE;
    if (size > markRows.value.y * 2 ** markRows.value.z) {
      // Near to a square, because many phones take no side over 4,096.
      markRows.value.z = Math.ceil(Math.log2(size) / 2);
      const width = 2 ** markRows.value.z;
      markRows.value.y = size / width;
      labelNumbers.value.dispose();
      labelNumbers.value = integerTexture(new Uint8Array(size), width);
      shown = [];
    }
    const numbers = labelNumbers.value.image.data as Uint8Array;
    const longer = labels.length > shown.length ? labels : shown;
    for (let b = 0; b < Math.floor(numbers.length / BLOCK_SIZE); b++) {
      if (longer.every((_, n) => labels[n]?.members.blocks[b] === shown[n]?.members.blocks[b])) {
        continue;
      }
      const row = numbers.subarray(b * BLOCK_SIZE, (b + 1) * BLOCK_SIZE).fill(0);
      labels.forEach(({ members }, n) => {
        const lows = membersOf(members.blocks[b]);
        for (let i = 0; i < lows.length; i++) row[lows[i]] = n + 1;
      });
      labelNumbers.value.needsUpdate = true;
    }
    const palette = new DataView((labelColors.value.image.data as Uint8Array).buffer);
    labels.forEach(({ color }, n) => palette.setUint32(4 * n + 4, toColor(color).getHex() << 8));
    labelColors.value.needsUpdate = true;
    this.#labels = labels;
  }

  dispose(): void {
    const { selectionBits, labelNumbers, labelColors } = this.uniforms;
    for (const { value } of [selectionBits, labelNumbers, labelColors]) value.dispose();
  }
}
