import { DEFAULT_CREASE_ANGLE } from 'facetry';
import type { ReactNode } from 'react';
import { SegmentField, SelectField, SwitchField } from '../controls/choice-fields.tsx';
import { ColorField } from '../controls/color-fields.tsx';
import { SliderField } from '../controls/number-fields.tsx';
import { ObjectPanel, type BodyProps, type ObjectPanelProps } from '../frame/object-panel.tsx';
import { useMessages } from '../frame/panels-provider.tsx';
import { isMesh } from '../frame/use-object.ts';

const WIREFRAMES = { off: false, over: true, only: 'only' } as const;

function Body({ entry, set }: BodyProps): ReactNode {
  const t = useMessages();
  const { normals = 'crease', wireframe, featureEdges = false, backColor } = entry;
  const kinds = Object.entries(t.normalKinds) as [typeof normals, string][];
  return (
    <>
      <SelectField
        label={t.normals}
        options={kinds.filter(([kind]) => kind !== 'file' || entry.hasNormals || kind === normals)}
        value={normals}
        onChange={(to) => set({ normals: to })}
      />
      {(normals === 'crease' || featureEdges) && (
        <SliderField
          label={t.creaseAngle}
          min={0}
          max={180}
          value={entry.creaseAngle ?? DEFAULT_CREASE_ANGLE}
          onChange={(creaseAngle) => set({ creaseAngle })}
        />
      )}
      <SegmentField
        label={t.wireframe}
        options={t.wireframes}
        value={wireframe === 'only' ? 'only' : wireframe ? 'over' : 'off'}
        onChange={(to) => set({ wireframe: WIREFRAMES[to] })}
      />
      <SwitchField
        label={t.featureEdges}
        value={featureEdges}
        onChange={(on) => set({ featureEdges: on })}
      />
      {(wireframe || featureEdges) && (
        <ColorField
          label={t.edgeColor}
          value={entry.edgeColor ?? '#1c2430'}
          onChange={(edgeColor) => set({ edgeColor })}
        />
      )}
      <SegmentField
        label={t.cull}
        options={t.culls}
        value={entry.cull ?? 'none'}
        onChange={(cull) => set({ cull })}
      />
      <SelectField
        label={t.winding}
        options={t.windings}
        value={entry.winding ?? 'ccw'}
        onChange={(winding) => set({ winding })}
      />
      <SwitchField
        label={t.tintBackFaces}
        value={!!backColor}
        onChange={(on) => set({ backColor: on ? '#e8684a' : undefined })}
      />
      {backColor && (
        <ColorField label={t.color} value={backColor} onChange={(to) => set({ backColor: to })} />
      )}
    </>
  );
}

/** A mesh's normals, wireframe, feature edges, culling and winding. */
export function SurfacePanel(panel: ObjectPanelProps): ReactNode {
  return <ObjectPanel title={useMessages().surface} {...panel} suits={isMesh} body={Body} />;
}
