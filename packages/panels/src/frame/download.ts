import type { ScreenshotOptions, ViewerState } from 'facetry';

/** Safari reads the URL only after the click has returned. */
const URL_LIFE_MS = 10_000;

/** Saves a file named after the model, as in `bunny-selection.stl`. */
export function download(blob: Blob, model: string | undefined, ending: string): void {
  const href = URL.createObjectURL(blob);
  const stem = model?.replace(/\.[^.]+(\.gz)?$/, '') || 'view';
  Object.assign(document.createElement('a'), { href, download: stem + ending }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFE_MS);
}

export function firstName({ objects }: ViewerState): string | undefined {
  return Object.values(objects)[0]?.name;
}

export async function downloadScreenshot(
  state: ViewerState,
  options?: ScreenshotOptions,
): Promise<void> {
  const png = await state.getViewer()?.screenshot(options);
  if (png) download(png, firstName(state), '.png');
}
