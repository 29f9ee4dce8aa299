import { formatQuantity, useMeshAnalysis } from 'facetry';
import type { LengthUnit, MeshAnalysis } from 'facetry/formats';
import type { ReactNode } from 'react';
import { namesOr, SelectField, SwitchField } from '../controls/choice-fields.tsx';
import { Facts, type Fact } from '../controls/facts.tsx';
import { useNumberFormat, withoutNoise } from '../frame/numbers.ts';
import { ObjectPanel, type BodyProps, type ObjectPanelProps } from '../frame/object-panel.tsx';
import { useMessages, usePanelOptions } from '../frame/panels-provider.tsx';
import { Problem } from '../frame/use-attempt.tsx';
import { isMesh } from '../frame/use-object.ts';

const UNITS: LengthUnit[] = ['Å', 'nm', 'µm', 'mm', 'cm', 'm', 'in', 'ft'];
const DEFECTS = ['openEdges', 'nonManifoldEdges', 'flippedEdges'] as const;

function Figures({ analysis }: { analysis: MeshAnalysis }): ReactNode {
  const { messages: t, locale } = usePanelOptions();
  const number = useNumberFormat();
  const { unit, size, volumeIsEstimate } = analysis;
  const volume = formatQuantity(analysis.volume, unit, 3, locale);
  const centroid = analysis.centroid.map((at) => withoutNoise(at, Math.max(...size)));
  const facts: Fact[] = [
    [t.size, `${size.map(number).join(' × ')} ${unit ?? ''}`],
    [t.area, formatQuantity(analysis.area, unit, 2, locale)],
    [t.volume, volumeIsEstimate ? t.estimate(volume) : volume],
    [t.centroid, centroid.map(number).join(' · ')],
    [t.shells, number(analysis.shells)],
    ...DEFECTS.map((key): Fact => [t[key], number(analysis[key])]),
  ];
  return (
    <>
      <Facts facts={facts} />
      <p className={volumeIsEstimate ? 'facetry-caution' : 'facetry-note'}>
        {volumeIsEstimate ? t.notWatertight : t.watertight}
      </p>
    </>
  );
}

function Body({ entry, set }: BodyProps): ReactNode {
  const t = useMessages();
  const { analysis, error } = useMeshAnalysis(entry.id);
  return (
    <>
      <SelectField
        label={t.unit}
        options={namesOr(t.unknownUnit, UNITS).slice(entry.fileUnit ? 1 : 0)}
        value={entry.unit ?? entry.fileUnit ?? ''}
        onChange={(unit) => set({ unit: UNITS.find((it) => it === unit) })}
      />
      {error && <Problem>{error.message}</Problem>}
      {analysis && <Figures analysis={analysis} />}
      {!analysis && !error && <p className="facetry-note">{t.working}</p>}
      {(analysis?.volumeIsEstimate || entry.showDefects) && (
        <SwitchField
          label={t.showDefects}
          value={!!entry.showDefects}
          onChange={(showDefects) => set({ showDefects })}
        />
      )}
    </>
  );
}

/** A mesh's unit, size, area, volume, shells and faulty edges. */
export function AnalysisPanel(panel: ObjectPanelProps): ReactNode {
  return <ObjectPanel title={useMessages().analysis} {...panel} suits={isMesh} body={Body} />;
}
