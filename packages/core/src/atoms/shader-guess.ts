import type { Content } from '../model/engine.ts';
import type { ObjectSettings } from '../store/object-entry.ts';
import type { AtomData } from './atom-settings.ts';
import type { ShaderGuess } from './draw/warm-up.ts';
import { samplePlaces } from './grid/extent.ts';

/** Of atoms as they would be drawn with no setting, from a sample of them. */
export function traitsOf({ radii, columns, elements, colors }: AtomData): ShaderGuess {
  const sizes = radii ?? columns?.radius ?? elements ?? [];
  const mixedRadii =
    !('labels' in sizes) && samplePlaces(sizes.length, 256).some((row) => sizes[row] !== sizes[0]);
  return { mixedRadii, ownColors: !!colors };
}

/** Before anything is read. LAMMPS seldom names elements, and other files mostly have several. */
export function likelyTraits(content: Content): ShaderGuess {
  if ('atoms' in content) return traitsOf(content.atoms);
  const mixedRadii = 'input' in content && !content.input.format.startsWith('lammps');
  return { mixedRadii, ownColors: false };
}

export function guessShader(traits: ShaderGuess, settings: ObjectSettings): ShaderGuess {
  const { radius, radii, radiusBy, color, colorBy } = settings;
  return {
    mixedRadii: radius === undefined && (traits.mixedRadii || !!(radii ?? radiusBy)),
    ownColors: traits.ownColors && color === undefined && !colorBy,
  };
}
