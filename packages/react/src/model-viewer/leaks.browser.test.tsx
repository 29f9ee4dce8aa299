import { ModelViewer, AtomCloud, createViewerStore, PickableMesh } from 'facetry';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { expect, test } from 'vitest';
import { cdp } from 'vitest/browser';
import { mountViewer } from '../../../../testing/mount-viewer.tsx';
import { stripStl, THREE_ATOMS } from '../../../../testing/shapes.ts';

/** Counts live things by wrapping what makes and ends them. A spy would keep its arguments alive. */
function countLive() {
  const live = {};
  const wrap = (owner, method, kind, change) => {
    const original = owner[method];
    owner[method] = function (...args) {
      if (args[0] !== null) live[kind] = (live[kind] ?? 0) + change;
      return original.apply(this, args);
    };
  };
  for (const kind of [
    'Buffer',
    'Texture',
    'Framebuffer',
    'Renderbuffer',
    'VertexArray',
    'Program',
  ]) {
    wrap(WebGL2RenderingContext.prototype, `create${kind}`, kind, 1);
    wrap(WebGL2RenderingContext.prototype, `delete${kind}`, kind, -1);
  }
  wrap(Worker.prototype, 'terminate', 'Worker', -1);
  globalThis.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      live.Worker = (live.Worker ?? 0) + 1;
    }
  };
  return live;
}

async function measure(live) {
  await new Promise((resolve) => setTimeout(resolve, 500));
  for (let i = 0; i < 2; i++) await cdp().send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await cdp().send('Runtime.getHeapUsage');
  const { jsEventListeners } = await cdp().send('Memory.getDOMCounters');
  return { heap: usedSize + backingStorageSize, listeners: jsEventListeners, live: { ...live } };
}

test('a hundred mounts under StrictMode leave heap, GPU objects, workers and listeners flat', async () => {
  const live = countLive();
  const [store, src] = [createViewerStore(), stripStl(500)];
  const models = (onLoad) => [
    <PickableMesh key="mesh" id="mesh" src={src} defaultSelection={[1]} onLoad={onLoad} />,
    <AtomCloud key="atoms" id="atoms" data={THREE_ATOMS} onLoad={onLoad} />,
  ];
  // One viewer stays, or closing the shared context would hide what the others leave on it.
  const staying = await mountViewer(models());
  const root = createRoot(document.body.appendChild(document.createElement('div')));
  const cycle = async (times) => {
    for (let i = 0; i < times; i++) {
      let loads = 0;
      await new Promise((resolve) =>
        root.render(
          <StrictMode>
            <ModelViewer key={i} store={store} style={{ width: 64, height: 64 }}>
              {models(() => ++loads === 2 && resolve())}
            </ModelViewer>
          </StrictMode>,
        ),
      );
      if (i % 10 === 0) await store.getState().getViewer().whenSettled();
    }
    root.render(null);
    return measure(live);
  };
  const before = await cycle(10);
  const after = await cycle(100);
  expect(after.live).toEqual(before.live);
  expect(after.listeners).toBeLessThanOrEqual(before.listeners + 5);
  expect(after.heap - before.heap).toBeLessThan(3e6);
  root.unmount();
  staying.unmount();
  await expect.poll(() => live.Worker).toBe(0);
}, 240_000);
