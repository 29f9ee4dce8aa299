import { MAX_CLIP_PLANES, useViewer, useViewerStore, type Bounds, type Vec3 } from 'facetry';
import { ArrowLeftRight, Plus, ScanEye, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Vector3 } from 'three';
import { Button, IconButton } from '../controls/button.tsx';
import { SegmentField, SwitchField } from '../controls/choice-fields.tsx';
import { SliderField } from '../controls/number-fields.tsx';
import { stepFor } from '../frame/numbers.ts';
import { Panel, type PanelProps } from '../frame/panel.tsx';
import { useMessages } from '../frame/panels-provider.tsx';
import { isMesh, useObject } from '../frame/use-object.ts';
import { axisFacing, axisName, flipped, spanAlong, toCuts, toPlanes, type Cut } from './cuts.ts';

const AXES = ['x', 'y', 'z'] as const;
const UNIT_BOX: Bounds = { min: [-1, -1, -1], max: [1, 1, 1] };

interface CutFieldsProps {
  name: string;
  cut: Cut;
  bounds: Bounds;
  toViewer(): Vector3;
  /** Without a cut, it is to be removed. */
  onChange(cut?: Cut): void;
}

function throughMiddle(axis: Vec3, bounds: Bounds): Cut {
  const [low, high] = spanAlong(axis, bounds);
  return { axis, position: (low + high) / 2 };
}

function CutFields({ name, cut, bounds, toViewer, onChange }: CutFieldsProps): ReactNode {
  const t = useMessages();
  // The position reads as a coordinate, whichever side is kept.
  const turn = cut.axis[0] + cut.axis[1] + cut.axis[2] < 0 ? flipped : (same: Cut): Cut => same;
  const shown = turn(cut);
  const [low, high] = spanAlong(shown.axis, bounds);
  const step = stepFor(high - low);
  const [min, max] = [step * (Math.ceil(low / step) - 1), step * (Math.floor(high / step) + 1)];
  const aim = (along: keyof typeof t.axes): void =>
    onChange({ ...cut, ...throughMiddle(axisFacing(along, toViewer()), bounds) });
  return (
    <div role="group" aria-label={name} className="facetry-stack">
      <div className="facetry-inline">
        <span className="facetry-name">{name}</span>
        {!axisName(cut.axis) && (
          <IconButton label={t.faceView} icon={ScanEye} onClick={() => aim('view')} />
        )}
        {cut.thickness === undefined && (
          <IconButton label={t.flip} icon={ArrowLeftRight} onClick={() => onChange(flipped(cut))} />
        )}
        <IconButton label={t.remove(name)} icon={Trash2} onClick={() => onChange()} />
      </div>
      <SegmentField
        label={t.across}
        options={t.axes}
        value={axisName(cut.axis) ?? 'view'}
        onChange={aim}
      />
      <SliderField
        label={t.position}
        {...{ min, max, step }}
        value={shown.position}
        onChange={(position) => onChange(turn({ ...shown, position }))}
      />
      {cut.thickness !== undefined && (
        <SliderField
          label={t.thickness}
          {...{ min: step, max: max - min, step }}
          value={cut.thickness}
          onChange={(thickness) => onChange({ ...cut, thickness })}
        />
      )}
    </div>
  );
}

function Cuts(): ReactNode {
  const t = useMessages();
  const { getState } = useViewerStore();
  const { setClipPlanes, setTool, setObject, getViewer } = getState();
  const planes = useViewer((state) => state.clipPlanes);
  const dragging = useViewer(({ tool }) => tool.name === 'section');
  const mesh = useObject(undefined, isMesh);
  // The bounds are not state, but they change only when a model does.
  useViewer(({ objects }) => objects);
  const bounds = getViewer()?.bounds() ?? UNIT_BOX;
  const cuts = toCuts(planes);
  const toViewer = (): Vector3 => {
    const { position, target } = getState().camera;
    return new Vector3(...position).sub(new Vector3(...target));
  };
  const add = (slab: boolean): void => {
    const way = toViewer();
    const ranked = AXES.toSorted((a, b) => Math.abs(way[b]) - Math.abs(way[a]));
    const free = ranked.find((name) => cuts.every(({ axis }) => axisName(axis) !== name));
    const cut = throughMiddle(axisFacing(free ?? 'view', way), bounds);
    const [low, high] = spanAlong(cut.axis, bounds);
    setClipPlanes([...planes, ...toPlanes([slab ? { ...cut, thickness: (high - low) / 6 } : cut])]);
  };
  const room = MAX_CLIP_PLANES - planes.length;
  return (
    <>
      <div className="facetry-buttons">
        <Button label={t.addPlane} icon={Plus} disabled={room < 1} onClick={() => add(false)} />
        <Button label={t.addSlab} icon={Plus} disabled={room < 2} onClick={() => add(true)} />
      </div>
      {cuts.map((cut, n) => (
        <CutFields
          key={n}
          name={(cut.thickness === undefined ? t.plane : t.slab)(String(n + 1))}
          {...{ cut, bounds, toViewer }}
          onChange={(to) => setClipPlanes(toPlanes(to ? cuts.with(n, to) : cuts.toSpliced(n, 1)))}
        />
      ))}
      {cuts.length > 0 && (
        <div className="facetry-stack">
          <SwitchField
            label={t.handles}
            value={dragging}
            onChange={(on) => setTool({ name: on ? 'section' : 'pick' })}
          />
          {mesh && (
            <SwitchField
              label={t.caps}
              value={mesh.caps !== false}
              onChange={(on) => setObject(mesh.id, { caps: on ? undefined : false })}
            />
          )}
        </div>
      )}
    </>
  );
}

/** Cuts every model open with planes, or keeps a slab between two. */
export function SectionPanel(panel: PanelProps): ReactNode {
  return (
    <Panel title={useMessages().section} {...panel}>
      <Cuts />
    </Panel>
  );
}
