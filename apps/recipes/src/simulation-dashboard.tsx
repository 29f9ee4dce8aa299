import { AtomCloud, ModelViewer, useAtomFrame, useViewer, ViewerProvider } from 'facetry';
import { Legend, Timeline, Toolbar } from 'facetry/panels';
import { useMemo, useState, type PointerEvent, type ReactNode } from 'react';
import './recipes.css';

type Point = [x: number, y: number];

/** Where each value of a column lies between its least and its greatest, from 2 to 98. */
function useAxis(column: string): Float32Array {
  const values = useAtomFrame('run').frame?.columns[column];
  return useMemo(() => {
    const numbers = Float32Array.from(values && 'length' in values ? values : []);
    const low = numbers.reduce((a, b) => Math.min(a, b), Infinity);
    const high = numbers.reduce((a, b) => Math.max(a, b), -Infinity);
    return numbers.map((value) => 2 + (96 * (value - low)) / (high - low || 1));
  }, [values]);
}

function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
  const { left, bottom, width, height } = currentTarget.getBoundingClientRect();
  return [(100 * (clientX - left)) / width, (100 * (bottom - clientY)) / height];
}

function Plot({ x, y }: { x: string; y: string }): ReactNode {
  const [xs, ys] = [useAxis(x), useAxis(y)];
  const selection = useViewer((state) => state.selection.run);
  const hovered = useViewer((state) => state.hover?.index ?? -1);
  const select = useViewer((state) => state.select);
  const [box, setBox] = useState<[Point, Point]>();
  const dots = useMemo(() => Array.from(xs, (at, row) => `M${at} ${ys[row]}h0`), [xs, ys]);
  const all = useMemo(() => dots.join(''), [dots]);

  function press(event: PointerEvent): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    setBox([pointOf(event), pointOf(event)]);
  }

  function release({ shiftKey }: PointerEvent): void {
    if (!box) return;
    const [[x0, y0], [x1, y1]] = box;
    const inside = (row: number): boolean =>
      (xs[row] - x0) * (xs[row] - x1) <= 0 && (ys[row] - y0) * (ys[row] - y1) <= 0;
    select('run', [...xs.keys()].filter(inside), shiftKey ? 'add' : 'replace');
    setBox(undefined);
  }

  return (
    <figure>
      <svg
        role="img"
        aria-label={`${y} against ${x}`}
        viewBox="0 0 100 100"
        onPointerDown={press}
        onPointerMove={(event) => box && setBox([box[0], pointOf(event)])}
        onPointerUp={release}
      >
        <path className="all" d={all} />
        <path className="selected" d={Array.from(selection ?? [], (row) => dots[row]).join('')} />
        <path className="hovered" d={dots[hovered]} />
        {box && (
          <path className="box" d={`M${box[0].join()}H${box[1][0]}V${box[1][1]}H${box[0][0]}z`} />
        )}
      </svg>
      <span className="y">{y}</span>
      <span className="x">{x}</span>
      <figcaption>
        {selection?.size ?? 0} of {xs.length} atoms selected
      </figcaption>
    </figure>
  );
}

export function SimulationDashboard({ run }: { run: File }): ReactNode {
  return (
    <ViewerProvider>
      <div className="recipe">
        <div className="stage">
          <ModelViewer label="Simulation">
            <AtomCloud id="run" src={run} colorBy="c_pe" defaultFilter="c_csp > 2 || selected" />
          </ModelViewer>
          <Toolbar tools={['pick', 'box', 'lasso']} groups={['tools', 'history']} className="top" />
          <div className="bottom">
            <Legend />
            <Timeline />
          </div>
        </div>
        <aside className="form">
          <h1>Radiation damage</h1>
          <p>Drag a box in the plot to find its atoms, or select atoms to find their dots.</p>
          <Plot x="c_csp" y="c_pe" />
        </aside>
      </div>
    </ViewerProvider>
  );
}
