import { AtomCloud, createViewerStore, ModelViewer, PickableMesh } from 'facetry';
import type { IndexSet, Region, ViewerStore } from 'facetry';
import { createRoot } from 'react-dom/client';
import { crystal } from '../../scenes/atom-scenes.ts';
import { scan } from '../../scenes/mesh-scenes.ts';
import { lassoOf, serveTools, type Point, type ToolSubject } from '../tool-page.ts';
import { boundsOf, FOV, HEIGHT, orbit, WIDTH } from '../views.ts';

const ID = 'model';

/** Below the fold a viewer draws nothing, so that the tools are timed apart from the renderer. */
async function show(store: ViewerStore, { kind, count }: ToolSubject): Promise<void> {
  const data = kind === 'atoms' ? crystal(count) : scan(count);
  const { position, target, up } = orbit(boundsOf(data.positions), 'far', 0);
  await new Promise((onLoad, onError) => {
    const events = { id: ID, onLoad, onError };
    createRoot(document.querySelector('main')!).render(
      <ModelViewer
        store={store}
        quality="exact"
        defaultCamera={{ position, target, up, fov: FOV }}
        style={{ width: WIDTH, height: HEIGHT, top: 3 * HEIGHT }}
      >
        {'indices' in data ? (
          <PickableMesh {...events} data={data} />
        ) : (
          <AtomCloud {...events} data={data} radius={data.radius} />
        )}
      </ModelViewer>,
    );
  });
}

function along(index: number): Point {
  return [WIDTH / 2 - 100 + 8 * index, HEIGHT / 2 + 60];
}

serveTools(async (subject) => {
  const store = createViewerStore();
  await show(store, subject);
  const actions = store.getState();
  const selected = (): IndexSet => store.getState().selection[ID];

  async function take(region: Region, through = false): Promise<void> {
    await actions.selectRegion(region, { through, mode: 'brush' in region ? 'add' : 'replace' });
    if (selected().size === 0) throw new Error('the tool selected nothing');
  }

  function brush(index: number, through: boolean): Promise<void> {
    if (index === 0) actions.clearSelection();
    return take(
      { brush: [along(index), along(index + 1)], radius: actions.tool.brushRadius },
      through,
    );
  }

  function click(index: number): void {
    actions.select(ID, [actions.getViewer()!.pick(...along(index))!.index]);
  }

  /** Times `act` on a large selection with a ragged edge. */
  const onLasso = (act: () => unknown) => async (index: number) => {
    await take({ lasso: lassoOf(index) }, true);
    return act;
  };

  const onClick = (act: () => unknown) => async (index: number) => {
    click(index);
    if (index === 0) await actions.growSelection();
    return act;
  };

  return {
    'first use': () => brush(0, false),
    lasso: (index) => take({ lasso: lassoOf(index) }),
    'lasso through': (index) => take({ lasso: lassoOf(index) }, true),
    box: (index) =>
      take({
        box: [
          [WIDTH / 2 - 110 + index, HEIGHT / 2 - 130],
          [WIDTH / 2 + 190, HEIGHT / 2 + 130],
        ],
      }),
    'brush step': (index) => brush(index, false),
    'brush step through': (index) => brush(index, true),
    click,
    fill: onClick(() => actions.expandSelection('fill')),
    part: onClick(() => actions.expandSelection('part')),
    grow: onClick(() => actions.growSelection()),
    invert: onLasso(() => actions.invertSelection()),
    expression: (index) => actions.selectWhere(ID, `x > ${20 + index} && z < 100`),
    label: onLasso(() => actions.labelSelection('first')),
    undo: onLasso(() => actions.undo()),
    'save and restore': onLasso(() => actions.restore(JSON.parse(JSON.stringify(actions.save())))),
    export: onLasso(() =>
      actions.exportMarks(ID, { format: subject.kind === 'atoms' ? 'xyz' : 'stl' }),
    ),
  };
});
