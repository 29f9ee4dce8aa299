import { useThree } from '@react-three/fiber';
import { render, screen } from '@testing-library/react';
import { AtomCloud, createViewerStore, ModelViewer, PickableMesh } from 'facetry';
import { createRef, StrictMode } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import { cdp } from 'vitest/browser';
import { glCallsDuring } from '../../../../testing/gl-calls.ts';
import { click, input, nextFrame } from '../../../../testing/input.ts';
import { mountViewer } from '../../../../testing/mount-viewer.tsx';
import { countDifferences, readPixels } from '../../../../testing/pixels.ts';
import { FRONT, onScreen, SQUARE, stripStl, THREE_ATOMS } from '../../../../testing/shapes.ts';

afterEach(() => {
  vi.restoreAllMocks();
  scrollTo(0, 0);
});

function many(count, style, model) {
  const stores = Array.from({ length: count }, () => createViewerStore());
  const onLoad = vi.fn();
  const { container } = render(
    <div style={{ display: 'flex', flexWrap: 'wrap', width: 1000 }}>
      {stores.map((store, i) => (
        <ModelViewer key={i} store={store} style={style} background="black" defaultCamera={FRONT}>
          {model(i, {
            id: 'it',
            onLoad,
            material: { model: 'unlit', diffuse: `rgb(${i % 256},200,0)` },
          })}
        </ModelViewer>
      ))}
    </div>,
  );
  const centre = (i) =>
    readPixels(container.querySelectorAll('canvas')[i]).at(style.width / 2, style.height / 2);
  return { stores, onLoad, centre };
}

test('fifty visible viewers each draw their own picture and take their own click', async () => {
  await input({ move: [1200, 700] });
  const { stores, onLoad, centre } = many(50, { width: 100, height: 100 }, (i, props) =>
    i % 2 ? (
      <AtomCloud data={THREE_ATOMS} color={props.material.diffuse} {...props} />
    ) : (
      <PickableMesh data={SQUARE} {...props} />
    ),
  );
  await expect.poll(() => onLoad, { timeout: 90_000 }).toHaveBeenCalledTimes(50);
  expect(stores.map((_, i) => centre(i))).toEqual(stores.map((_, i) => [i, 200, 0, 255]));
  for (let i = 0; i < 50; i += 7) await click([(i % 10) * 100 + 52, Math.floor(i / 10) * 100 + 53]);
  expect(stores.map((store) => store.getState().selection.it.size)).toEqual(
    stores.map((_, i) => +(i % 7 === 0)),
  );
});

test('in a list of 500, those off screen draw nothing until they are scrolled to', async () => {
  const drawn = new Set();
  const { stores, onLoad, centre } = many(500, { width: 600, height: 200 }, (i, props) => (
    <PickableMesh data={SQUARE} {...props}>
      <points frustumCulled={false} onBeforeRender={() => drawn.add(i)} />
    </PickableMesh>
  ));
  await expect.poll(() => onLoad, { timeout: 100_000 }).toHaveBeenCalledTimes(500);
  stores[499].getState().setCamera({ fov: 80 });
  await nextFrame();
  expect([drawn.has(3), Math.max(...drawn) <= 4]).toEqual([true, true]);
  scrollTo(0, 1e6);
  await expect.poll(() => centre(499)).toEqual([499 % 256, 200, 0, 255]);
  expect(drawn.size).toBeLessThan(12);
});

test('two viewers of one URL have separate selections, and two on one store share theirs', async () => {
  const src = URL.createObjectURL(stripStl(2));
  const first = await mountViewer(null, { src });
  const apart = await mountViewer(null, { src });
  const linked = await mountViewer(null, { src, store: first.store });
  const plain = apart.pixels();
  first.store.getState().select('model', [0, 1]);
  await Promise.all([first, apart, linked].map(({ viewer }) => viewer.whenSettled()));
  expect(countDifferences(apart.pixels(), plain)).toBe(0);
  expect(countDifferences(first.pixels(), plain)).toBeGreaterThan(100);
  expect(countDifferences(first.pixels(), linked.pixels())).toBe(0);
  first.unmount();
  await nextFrame();
  expect(linked.store.getState().objects.model.status).toBe('ready');
});

test('a lost context comes back with the same picture, camera and selection', async () => {
  const seen = vi.fn();
  const Spy = () => void seen(useThree((state) => state.gl));
  const { store, viewer, pixels, errors, canvas } = await mountViewer(
    <>
      <PickableMesh id="it" data={SQUARE} defaultSelection={[1]} />
      <AtomCloud data={THREE_ATOMS} defaultSelection={[0]} />
      <Spy />
    </>,
  );
  const [before, { camera }] = [pixels(), store.getState()];
  const context = seen.mock.lastCall[0].getContext();
  const lost = new Promise((resolve) =>
    context.canvas.addEventListener('webglcontextlost', resolve),
  );
  context.getExtension('WEBGL_lose_context').loseContext();
  await lost;
  canvas.getContext('bitmaprenderer').transferFromImageBitmap(null);
  await viewer.whenSettled();
  expect(countDifferences(pixels(), before)).toBe(0);
  expect([store.getState().camera, errors]).toEqual([camera, []]);
});

test('without WebGL 2 there is a message and onError', async () => {
  await expect.poll(() => document.querySelector('canvas')).toBeNull();
  await nextFrame();
  vi.spyOn(console, 'error').mockImplementation(() => {});
  // This is how a browser without it answers.
  vi.spyOn(OffscreenCanvas.prototype, 'getContext').mockReturnValue(null);
  const [onError, ref] = [vi.fn(), createRef()];
  render(<ModelViewer ref={ref} src={stripStl(1)} onError={onError} />);
  expect((await screen.findByRole('alert')).textContent).toContain('WebGL 2');
  expect(onError).toHaveBeenCalledOnce();
  await ref.current.whenSettled();
});

test('a viewer that starts hidden, is resized and is scaled by CSS draws and picks right', async () => {
  const [store, ref] = [createViewerStore(), createRef()];
  const { container } = render(
    <StrictMode>
      <div style={{ display: 'none', width: 0, height: 0, transformOrigin: '0 0' }}>
        <ModelViewer ref={ref} store={store} defaultCamera={FRONT}>
          <AtomCloud id="it" data={THREE_ATOMS} />
        </ModelViewer>
      </div>
    </StrictMode>,
  );
  const [{ style }, canvas] = [container.firstChild, container.querySelector('canvas')];
  await nextFrame();
  for (const [width, height] of [
    [90, 300],
    [0, 0],
    [200, 150],
  ]) {
    Object.assign(style, { display: 'block', width: `${width}px`, height: `${height}px` });
    if (width) await expect.poll(() => [canvas.width, canvas.height]).toEqual([width, height]);
    await nextFrame();
  }
  style.transform = 'scale(2)';
  await ref.current.whenSettled();
  await click(onScreen(2, 0).map((value) => 2 * value));
  expect([...store.getState().selection.it]).toEqual([2]);
  expect([canvas.width, ref.current.pick(...onScreen(-2, 0)).index]).toEqual([200, 0]);
});

test('a page that gives no height gets a 4:3 viewer, and a class can size it', () => {
  const { container } = render(
    <div style={{ width: 400 }}>
      <style>{'.low { height: 50px }'}</style>
      <ModelViewer />
      <ModelViewer className="low" />
    </div>,
  );
  const heights = [...container.querySelectorAll('[role=application]')].map(
    (it) => it.offsetHeight,
  );
  expect(heights).toEqual([300, 50]);
});

test('a change of pixel ratio sharpens the picture and moves no pick', async () => {
  const { canvas, viewer, pixels } = await mountViewer(<AtomCloud data={THREE_ATOMS} />, {
    defaultCamera: FRONT,
  });
  const metrics = { width: 1280, height: 720, mobile: false };
  await cdp().send('Emulation.setDeviceMetricsOverride', {
    ...metrics,
    width: 1281,
    deviceScaleFactor: 2,
  });
  try {
    expect(devicePixelRatio).toBe(2);
    // Emulation tells media queries only when the frame is laid out anew.
    frameElement.style.width = '1000px';
    await expect.poll(() => canvas.width).toBe(400);
    expect(viewer.pick(...onScreen(2, 0)).index).toBe(2);
    expect(pixels().at(300, 150)).not.toEqual(pixels().at(0, 0));
  } finally {
    frameElement.style.width = '';
    await cdp().send('Emulation.setDeviceMetricsOverride', { ...metrics, deviceScaleFactor: 1 });
  }
});

test('unmounting in mid-load ends the load in silence', async () => {
  const events = { onLoad: vi.fn(), onError: vi.fn() };
  const [store, ref] = [createViewerStore(), createRef()];
  const { unmount } = render(
    <ModelViewer
      ref={ref}
      store={store}
      src={stripStl(100_000)}
      style={{ width: 200 }}
      {...events}
    />,
  );
  const settled = ref.current.whenSettled();
  await new Promise((resolve) =>
    store.subscribe(({ objects }) => objects.model?.kind && resolve()),
  );
  unmount();
  await settled;
  await nextFrame();
  const { draws } = await glCallsDuring(() => new Promise((resolve) => setTimeout(resolve, 1000)));
  expect([draws, events.onLoad.mock.calls, events.onError.mock.calls]).toEqual([[], [], []]);
  expect(store.getState().objects).toEqual({});
});
