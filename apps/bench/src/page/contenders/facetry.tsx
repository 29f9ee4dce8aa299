import { AtomCloud, createViewerStore, ModelViewer, PickableMesh } from 'facetry';
import { type ComponentRef, createRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { FILE_ATOM_RADIUS, nextFrame } from '../contender.ts';
import { servePage } from '../serve-page.ts';
import { BACKGROUND, FOV, HEIGHT, type View, WIDTH } from '../views.ts';
import type { Edit } from '../visit.ts';

const ID = 'model';

servePage(async (host, { quality }) => {
  const root = createRoot(host);
  const store = createViewerStore();
  const viewer = createRef<ComponentRef<typeof ModelViewer>>();
  let shown: View | undefined;
  let fail: (error: unknown) => void = reportError;

  function render(model?: ReactNode): void {
    root.render(
      <ModelViewer
        ref={viewer}
        store={store}
        quality={quality}
        background={BACKGROUND}
        ambientOcclusion={false}
        defaultCamera={{ fov: FOV }}
        style={{ width: WIDTH, height: HEIGHT }}
        onError={(error) => fail(error)}
      >
        {model}
      </ModelViewer>,
    );
  }

  function look(view: View): void {
    shown = view;
    store.getState().setCamera({ position: view.position, target: view.target, up: view.up });
  }

  const edits: Record<Edit, (index: number) => void | Promise<void>> = {
    recolour: (index) => store.getState().setObject(ID, { colorBy: index % 2 ? 'high' : 'low' }),
    filter(index) {
      // No bound comes twice, so that no result can be reused.
      const share = 0.01 + index / 1e5;
      const filter = index % 2 ? `even > ${1 - share}` : `even < ${share}`;
      store.getState().setObject(ID, { colorBy: 'even', filter });
    },
    slice(index) {
      store.getState().setObject(ID, { filter: undefined });
      store.getState().setClipPlanes([{ normal: [-1, 0, 0], constant: shown!.target[0] + index }]);
    },
    async bonds() {
      store.getState().setClipPlanes([]);
      store.getState().setObject(ID, { filter: undefined, representation: 'ball-and-stick' });
      await new Promise<void>((resolve, reject) => {
        fail = reject;
        store.subscribe(({ objects }) => objects[ID].bondCount && resolve());
      });
    },
  };

  flushSync(render);
  await viewer.current!.whenSettled();

  return {
    canvas: () => host.querySelector('canvas')!,
    load: ({ atoms, file }, view) =>
      new Promise((resolve, reject) => {
        fail = reject;
        look(view);
        const props = { id: ID, onLoad: () => resolve() };
        if (!file) render(<AtomCloud {...props} data={atoms} radius={atoms!.radius} />);
        else if (!file.name.endsWith('.xyz')) render(<PickableMesh {...props} src={file} />);
        else render(<AtomCloud {...props} src={file} radius={FILE_ATOM_RADIUS} />);
      }),
    async present(view) {
      if (view === shown) return;
      look(view);
      await nextFrame();
    },
    settle: () => viewer.current!.whenSettled(),
    step: (frame) => store.getState().setObject(ID, { frame }),
    edit: (kind, index) => edits[kind](index),
    pick: (x, y) => viewer.current!.pick(x, y) !== null,
    hovered: () => store.getState().hover?.index,
  };
});
