import type { AtomFile } from '@facetry/formats';
import { openAtomFile } from '@facetry/formats/atoms/open-atoms.ts';
import { borrow, connect } from './borrow.ts';
import type { Answer, AtomLender, AtomParcel } from './parcel.ts';

/** In a worker: the file that `sendAtoms` sent, with its first frame read. */
export async function receiveAtoms(parcel: AtomParcel, signal: AbortSignal): Promise<AtomFile> {
  if (!('files' in parcel)) return openOnPage(parcel, signal);
  const { model, topology } = await borrow(parcel, signal);
  const file = await openAtomFile(model, { ...parcel.settings, format: parcel.format, topology });
  file.warnings.unshift(...parcel.warnings);
  return file;
}

async function openOnPage(parcel: AtomParcel, signal: AbortSignal): Promise<AtomFile> {
  const { page, close } = connect<AtomLender>(parcel.port, signal);
  const warnings: string[] = [];
  const take = <Value>(answer: Answer<Value>): Value => {
    warnings.splice(0, Infinity, ...parcel.warnings, ...answer.warnings);
    return answer.value;
  };
  take(await page.open());
  return {
    format: parcel.format,
    warnings,
    frameCount: () => page.frameCount().then(take),
    frame: (index) => page.frame(index).then(take),
    close,
  };
}
