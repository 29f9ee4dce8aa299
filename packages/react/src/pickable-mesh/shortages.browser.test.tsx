import { expect, onTestFinished, test, vi } from 'vitest';
import { BLACK, mountMesh, ring } from '../../../../testing/mount-mesh.tsx';

/** Starts the simplifier's worker from a frame whose policy forbids WebAssembly. */
function forbidWebAssembly() {
  const frame = document.body.appendChild(document.createElement('iframe'));
  const policy = frame.contentDocument.createElement('meta');
  Object.assign(policy, { httpEquiv: 'Content-Security-Policy', content: 'script-src * blob:' });
  frame.contentDocument.head.append(policy);
  const Original = Worker;
  vi.stubGlobal('Worker', function (url, options) {
    if (options.name !== 'facetry-mesh-levels') return new Original(url, options);
    // Only a blob inherits its page's policy.
    const script = [`import '${new URL(url, location.href).href}';`];
    const blob = new Blob(script, { type: 'text/javascript' });
    return new frame.contentWindow.Worker(URL.createObjectURL(blob), options);
  });
  onTestFinished(() => {
    vi.unstubAllGlobals();
    frame.remove();
  });
}

test('without WebAssembly a mesh still shows, with a warning in place of its levels', async () => {
  forbidWebAssembly();
  const view = await mountMesh({ data: ring(160) });
  expect(view.store.getState().objects.it.warnings).toEqual([
    expect.stringMatching(/levels could not be made.*WebAssembly/),
  ]);
  expect(view.errors).toEqual([]);
  expect(view.colorAt(1, 0, 0)).not.toEqual(BLACK);
});

test('a GPU without room for the true faces gives an error, and the draft stays pickable', async () => {
  // No renderer here runs out on demand: it refuses a huge buffer as invalid.
  const { prototype, OUT_OF_MEMORY } = WebGL2RenderingContext;
  const full = vi.spyOn(prototype, 'getError').mockReturnValue(OUT_OF_MEMORY);
  onTestFinished(() => full.mockRestore());
  const view = await mountMesh({ data: ring(280) });
  expect(view.errors).toMatchObject([{ code: 'too-large' }]);
  expect(view.colorAt(1, 0, 0)).not.toEqual(BLACK);
  expect(view.viewer.pick(140, 70)?.objectId).toBe('it');
});
