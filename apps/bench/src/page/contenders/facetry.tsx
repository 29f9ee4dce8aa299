import { AtomCloud, createViewerStore, ModelViewer, PickableMesh } from 'facetry';
import { type ComponentRef, createRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { FILE_ATOM_RADIUS, nextFrame } from '../contender.ts';
import { servePage } from '../serve-page.ts';
import { BACKGROUND, FOV, HEIGHT, type View, WIDTH } from '../views.ts';

const ID = 'model';

servePage(async (host, { quality, sticks }) => {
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
        ambientOcclusion={quality === 'auto'}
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

  flushSync(render);
  await viewer.current!.whenSettled();

  return {
    canvas: () => host.querySelector('canvas')!,
    load: ({ atoms, file }, view) =>
      new Promise((resolve, reject) => {
        fail = reject;
        look(view);
        const props = { id: ID, onLoad: () => resolve() };
        if (sticks) render(<AtomCloud {...props} data={atoms} representation="ball-and-stick" />);
        else if (!file) render(<AtomCloud {...props} data={atoms} radius={atoms!.radius} />);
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
    pick: (x, y) => viewer.current!.pick(x, y) !== null,
    hovered: () => store.getState().hover?.index,
  };
});
