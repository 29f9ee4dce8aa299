import type { MeshData } from '../../types.ts';
import { PLAIN_GREY } from '../colors.ts';
import type { ReadContext } from '../reader.ts';

const FLAG = 0x8000;
const SPACES = 0x2020;

/**
 * What the attribute words of a binary STL mean. Magics puts `COLOR=` in the header, has red in
 * the low bits, and sets the flag for "use the header's colour". VisCAM and SolidView have blue
 * in the low bits, and set the flag for "this is a colour".
 */
export function stlColors(
  head: Uint8Array,
  words: Uint16Array,
  context: ReadContext,
): Pick<MeshData, 'faceColors' | 'faceValues'> {
  const mark = String.fromCharCode(...head.subarray(0, 80)).indexOf('COLOR=');
  const magics = mark >= 0 && mark <= 70;
  let any = 0;
  let all = 0xffff;
  for (let i = 0; i < words.length; i++) {
    any |= words[i];
    all &= words[i];
  }
  const padded = any === all && (any === 0 || any === SPACES || any === 0xffff);
  if (!magics && padded) return {};
  if (!magics && !(any & FLAG)) {
    if (any === all) return {};
    context.warn('The attribute words are not colours; they are the face value "attribute".');
    return { faceValues: { attribute: words } };
  }

  const plain = magics ? head.slice(mark + 6, mark + 9) : new Uint8Array(3).fill(PLAIN_GREY);
  const faceColors = new Uint8Array(3 * words.length);
  for (let i = 0; i < words.length; i++) {
    const word = words[i];
    const own = !padded && word >= FLAG !== magics;
    for (let channel = 0; channel < 3; channel++) {
      const level = (word >> (5 * (magics ? channel : 2 - channel))) & 31;
      faceColors[3 * i + channel] = own ? (level << 3) | (level >> 2) : plain[channel];
    }
  }
  return { faceColors };
}
