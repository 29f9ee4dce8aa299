import type { ReactNode } from 'react';
import { namesOr, SegmentField, SelectField, SwitchField } from '../controls/choice-fields.tsx';
import { NumberField, SliderField, VectorField } from '../controls/number-fields.tsx';
import { useNumberFormat } from '../frame/numbers.ts';
import { ObjectPanel, type BodyProps, type ObjectPanelProps } from '../frame/object-panel.tsx';
import { useMessages } from '../frame/panels-provider.tsx';
import { hasSpheres, useObject } from '../frame/use-object.ts';

function Spheres({ entry, set }: BodyProps): ReactNode {
  const t = useMessages();
  const number = useNumberFormat();
  const { representation = 'spacefill', bonds, bondCount } = entry;
  return (
    <>
      {!entry.pointCloud && (
        <SegmentField
          label={t.representation}
          options={t.representations}
          value={representation}
          onChange={(to) => set({ representation: to })}
        />
      )}
      <SliderField
        label={t.radiusScale}
        min={0.1}
        max={2}
        value={entry.radiusScale ?? 1}
        onChange={(radiusScale) => set({ radiusScale })}
      />
      <NumberField
        label={entry.pointCloud ? t.pointRadius : t.radius}
        min={entry.pointCloud ? 1e-9 : 0.001}
        value={entry.radius}
        onChange={(radius) => set({ radius, radiusBy: undefined })}
        onClear={() => set({ radius: undefined })}
      />
      <SelectField
        label={t.radiusBy}
        options={namesOr(t.automatic, entry.columns)}
        value={entry.radiusBy ?? ''}
        onChange={(column) => set({ radiusBy: column || undefined, radius: undefined })}
      />
      {representation === 'ball-and-stick' && typeof bonds?.cutoff !== 'object' && (
        <NumberField
          label={t.bondCutoff}
          min={0.1}
          value={bonds?.cutoff}
          onChange={(cutoff) => set({ bonds: { ...bonds, cutoff } })}
          onClear={() => set({ bonds: { ...bonds, cutoff: undefined } })}
        />
      )}
      {bondCount !== undefined && <p className="facetry-note">{t.bondCount(number(bondCount))}</p>}
      <SwitchField
        label={t.shadows}
        value={!!entry.shadows}
        onChange={(shadows) => set({ shadows })}
      />
    </>
  );
}

function Cell({ entry, set }: BodyProps): ReactNode {
  const t = useMessages();
  return (
    <div className="facetry-stack">
      <SwitchField
        label={t.showCell}
        value={entry.showCell ?? !entry.columns.includes('residue')}
        onChange={(showCell) => set({ showCell })}
      />
      <SwitchField label={t.wrap} value={!!entry.wrap} onChange={(wrap) => set({ wrap })} />
      <VectorField
        label={t.supercell}
        min={1}
        step={1}
        value={entry.supercell ?? [1, 1, 1]}
        onChange={([a, b, c]) => set({ supercell: [Math.round(a), Math.round(b), Math.round(c)] })}
      />
    </div>
  );
}

function Arrows({ entry, set }: BodyProps): ReactNode {
  const t = useMessages();
  const { arrows, vectors = [] } = entry;
  const current = String(arrows?.vector ?? '');
  return (
    <div className="facetry-stack">
      <SelectField
        label={t.arrows}
        options={namesOr(t.none, [...new Set([...vectors, current])].filter(Boolean))}
        value={current}
        onChange={(vector) =>
          set({ arrows: vector ? { ...arrows, vector, scale: undefined } : undefined })
        }
      />
      {arrows && (
        <NumberField
          label={t.arrowScale}
          value={arrows.scale}
          onChange={(scale) => set({ arrows: { ...arrows, scale } })}
          onClear={() => set({ arrows: { ...arrows, scale: undefined } })}
        />
      )}
    </div>
  );
}

function Body(props: BodyProps): ReactNode {
  const { cell, vectors, arrows } = props.entry;
  return (
    <>
      <Spheres {...props} />
      {cell && <Cell {...props} />}
      {(!!vectors?.length || arrows) && <Arrows {...props} />}
    </>
  );
}

/** Spheres or ball-and-stick, radii, shadows, the cell and its copies, and arrows. */
export function AtomPanel(panel: ObjectPanelProps): ReactNode {
  const t = useMessages();
  const title = useObject(panel.object, hasSpheres)?.pointCloud ? t.points : t.atoms;
  return <ObjectPanel title={title} {...panel} suits={hasSpheres} body={Body} />;
}
