import { AtomCloud, PickableMesh } from 'facetry';
import { afterEach, expect, test, vi } from 'vitest';
import { mountViewer } from '../../../../testing/mount-viewer.tsx';
import { countDifferences, readPixels } from '../../../../testing/pixels.ts';
import { SQUARE, THREE_ATOMS } from '../../../../testing/shapes.ts';

const SCENE = (
  <>
    <PickableMesh data={SQUARE} defaultSelection={[1]} />
    <AtomCloud data={THREE_ATOMS} defaultSelection={[0]} />
  </>
);

afterEach(() => vi.restoreAllMocks());

/** Really loses the context, straight after a call of that name. Tells whether it came to that. */
function loseContextAt(name, nth) {
  const original = WebGL2RenderingContext.prototype[name];
  let calls = 0;
  vi.spyOn(WebGL2RenderingContext.prototype, name).mockImplementation(function (...args) {
    const result = original.apply(this, args);
    if (++calls === nth) this.getExtension('WEBGL_lose_context').loseContext();
    return result;
  });
  return () => calls >= nth;
}

test.each([
  ['compiles a shader', 'linkProgram', 1],
  ['uploads atoms', 'texSubImage2D', 6],
  ['uploads a mesh', 'bufferData', 3],
  ['refines the picture', 'blendColor', 3],
])('a context lost while the viewer %s ends in the same picture', async (_, name, nth) => {
  const sound = await mountViewer(SCENE);
  const expected = sound.pixels();
  sound.unmount();
  const wasLost = loseContextAt(name, nth);
  const { pixels, errors } = await mountViewer(SCENE);
  expect([wasLost(), errors]).toEqual([true, []]);
  expect(countDifferences(pixels(), expected)).toBe(0);
});

test('a context lost during a screenshot does not spoil it', async () => {
  const { viewer, pixels } = await mountViewer(SCENE);
  const expected = pixels();
  const wasLost = loseContextAt('blendColor', 3);
  const shot = readPixels(await createImageBitmap(await viewer.screenshot()));
  expect(wasLost()).toBe(true);
  expect(countDifferences(shot, expected)).toBe(0);
});
