import { randomLcg } from 'd3-random';
import { AtomCloud, createViewerStore, IndexSet, ModelViewer, PickableMesh } from 'facetry';
import type { AtomData, Group, MeshInput, Region, ViewerStore } from 'facetry';
import { createRoot } from 'react-dom/client';
import { crystal } from '../../scenes/atom-scenes.ts';
import { cadPart, scan } from '../../scenes/mesh-scenes.ts';
import { proteinInWater } from '../../scenes/protein-in-water.ts';
import { lassoOf, serveTools, type Point, type ToolSubject } from '../tool-page.ts';
import { boundsOf, FOV, HEIGHT, orbit, WIDTH } from '../views.ts';

const ID = 'model';

const SCENES: Record<
  ToolSubject['scene'],
  (count: number) => (MeshInput & { indices: Uint32Array }) | (AtomData & { radius?: number })
> = {
  scan,
  crystal,
  cadPart(count) {
    const mesh = cadPart(count);
    return { ...mesh, polygons: new Uint32Array(mesh.indices.length / 3).map((_, n) => n >> 1) };
  },
  protein(count) {
    const residueNumber = new Int32Array(count).map((_, row) => Math.floor(row / 3) % 10_000);
    const codes = new Uint8Array(count).map((_, row) => Math.floor((4 * row) / count));
    const chain = { codes, labels: ['A', 'B', 'C', 'D'] };
    return { ...proteinInWater(count), columns: { residueNumber, chain } };
  },
};

/** Below the fold a viewer draws nothing, so that the tools are timed apart from the renderer. */
async function show(store: ViewerStore, { scene, count }: ToolSubject): Promise<void> {
  const data = SCENES[scene](count);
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

/** A random half of the elements, which is the hardest set to pack. */
function scattered(count: number, seed: number): Uint32Array {
  const random = randomLcg(seed);
  return new Uint32Array(count).map((_, row) => row).filter(() => random() < 0.5);
}

/** What the mouse sends for a click at a point of the canvas. */
function clickAt([x, y]: Point): void {
  const canvas = document.querySelector('canvas')!;
  const { left, top } = canvas.getBoundingClientRect();
  const mouse = { pointerType: 'mouse', isPrimary: true, bubbles: true };
  for (const type of ['pointermove', 'pointerdown', 'pointerup']) {
    canvas.dispatchEvent(new PointerEvent(type, { ...mouse, clientX: left + x, clientY: top + y }));
  }
}

serveTools(async (subject) => {
  const store = createViewerStore();
  await show(store, subject);
  const actions = store.getState();
  const viewer = actions.getViewer()!;
  const { count, kind } = actions.objects[ID];
  const halves = [1, 2].map((seed) => scattered(count, seed));
  const halfSets = halves.map((rows) => IndexSet.from(rows));

  function expectSelection(): void {
    if (!store.getState().selection[ID].size) throw new Error('the tool selected nothing');
  }

  async function take(region: Region, through = false): Promise<void> {
    await actions.selectRegion(region, { through, mode: 'brush' in region ? 'add' : 'replace' });
    expectSelection();
  }

  function brush(index: number, through: boolean): Promise<void> {
    if (index === 0) actions.clearSelection();
    const radius = actions.tool.brushRadius;
    return take({ brush: [along(index), along(index + 1)], radius }, through);
  }

  function click(index: number): void {
    actions.select(ID, [viewer.pick(...along(index))!.index]);
  }

  /** Times `act` on a large selection with a ragged edge. */
  const onLasso = (act: () => unknown) => async (index: number) => {
    await take({ lasso: lassoOf(index) }, true);
    return act;
  };

  const onHalf = (act: (index: number) => unknown) => async (index: number) => {
    actions.select(ID, halfSets[index % 2]);
    return () => act(index);
  };

  const onLabels = (act: () => unknown) => async (index: number) => {
    for (const [n, half] of index === 0 ? halfSets.entries() : []) {
      actions.select(ID, half);
      actions.labelSelection(`label ${n}`);
    }
    return onHalf(act)(index);
  };

  /** The tool is in hand, as it is for a click, so what it prepares ahead is not timed. */
  const group = (name: Group) => async (index: number) => {
    click(index);
    if (index === 0) await actions.expandSelection(name).then(() => click(index));
    return () => actions.expandSelection(name).then(expectSelection);
  };

  /** Times a move from the usual view, to which the next job finds the camera returned. */
  const move = (act: () => unknown) => async () => {
    await act();
    actions.setCamera(actions.camera);
  };

  return {
    'First stroke with indexing': () => brush(0, false),
    Lasso: (index) => take({ lasso: lassoOf(index) }),
    'Lasso through': (index) => take({ lasso: lassoOf(index) }, true),
    Box: (index) =>
      take({
        box: [
          [WIDTH / 2 - 110 + index, HEIGHT / 2 - 130],
          [WIDTH / 2 + 190, HEIGHT / 2 + 130],
        ],
      }),
    'Brush step': (index) => brush(index, false),
    'Brush step through': (index) => brush(index, true),
    Click: click,
    Fill: group('fill'),
    'Connected part': group('part'),
    Polygon: group('polygon'),
    async 'First molecule with its bonds'() {
      click(0);
      await actions.expandSelection('molecule');
    },
    Molecule: group('molecule'),
    Residue: group('residue'),
    Chain: group('chain'),
    'Select by expression': (index) => actions.selectWhere(ID, `x > ${20 + index} && z < 100`),
    Grow: onLasso(() => actions.growSelection()),
    Shrink: onLasso(() => actions.shrinkSelection()),
    'Select a list': (index) => actions.select(ID, halves[index % 2]),
    Invert: onHalf(() => actions.invertSelection()),
    Label: onHalf((index) => actions.labelSelection(`label ${index % 2}`)),
    async Undo(index) {
      actions.select(ID, halfSets[index % 2]);
      actions.labelSelection(`label ${(index + 1) % 3}`);
      return actions.undo;
    },
    'Save and restore': onLabels(() => actions.restore(JSON.parse(JSON.stringify(actions.save())))),
    Export: onLasso(() => actions.exportMarks(ID, { format: kind === 'atoms' ? 'xyz' : 'stl' })),
    'Export labels': onLabels(() =>
      actions.exportMarks(ID, { format: kind === 'atoms' ? 'xyz' : 'ply', of: 'labels' }),
    ),
    async 'Measure a distance'(index) {
      actions.setTool({ name: 'distance' });
      actions.removeMeasurement();
      while (!document.querySelector('svg')) await new Promise((next) => setTimeout(next, 10));
      return () => {
        for (const step of [index, index + 12]) clickAt(along(step));
        if (store.getState().measurements.length !== 1) throw new Error('nothing was measured');
      };
    },
    Fit: move(() => viewer.fit({ animate: false })),
    'Fit the selection': onLasso(
      move(() => {
        viewer.fitSelection({ animate: false });
        return new Promise((moved) => {
          const stop = store.subscribe(() => moved(stop()));
        });
      }),
    ),
    async Screenshot() {
      await viewer.screenshot();
    },
  };
});
