import { formatQuantity, useMeasurements, useViewer, useViewerStore } from 'facetry';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../controls/button.tsx';
import { SwitchField } from '../controls/choice-fields.tsx';
import { Panel, type PanelProps } from '../frame/panel.tsx';
import { usePanelOptions, useMessages } from '../frame/panels-provider.tsx';
import { useTools } from '../toolbar/tool-group.tsx';

const KINDS = ['distance', 'angle', 'dihedral'] as const;

function Measurements(): ReactNode {
  const { messages: t, locale } = usePanelOptions();
  const { setTool, removeMeasurement } = useViewerStore().getState();
  const tool = useViewer((state) => state.tool);
  const tools = useTools();
  const measurements = useMeasurements().map((it) => ({
    ...it,
    text: it.value === null ? it.text : formatQuantity(it.value, it.unit, 1, locale),
  }));
  return (
    <>
      <div className="facetry-buttons">
        {KINDS.filter((kind) => tools.includes(kind)).map((kind) => (
          <Button
            key={kind}
            label={t.measurementKinds[kind]}
            pressed={tool.name === kind}
            onClick={() => setTool({ name: tool.name === kind ? 'pick' : kind })}
          />
        ))}
      </div>
      <SwitchField label={t.snap} value={tool.snap} onChange={(snap) => setTool({ snap })} />
      {measurements.length === 0 ? (
        <p className="facetry-note">{t.measureHint}</p>
      ) : (
        <ul className="facetry-list">
          {measurements.map(({ id, kind, text, minimumImage }) => (
            <li key={id} className="facetry-inline">
              <span className="facetry-note facetry-name">
                {t.measurementKinds[kind]}
                {minimumImage && `, ${t.minimumImage}`}
              </span>
              <b>{text}</b>
              <IconButton
                label={t.remove(`${t.measurementKinds[kind]} ${text}`)}
                icon={Trash2}
                onClick={() => removeMeasurement(id)}
              />
            </li>
          ))}
        </ul>
      )}
      {measurements.length > 1 && (
        <Button label={t.removeAll} onClick={() => removeMeasurement()} />
      )}
    </>
  );
}

/** Starts the measuring tools, and lists the distances, angles and dihedrals taken. */
export function MeasurePanel(panel: PanelProps): ReactNode {
  return (
    <Panel title={useMessages().measurements} {...panel}>
      <Measurements />
    </Panel>
  );
}
