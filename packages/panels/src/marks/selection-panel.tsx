import {
  formatQuantity,
  useSelectionArea,
  useViewer,
  useViewerStore,
  type ExpressionProblem,
  type ObjectEntry,
} from 'facetry';
import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, IconButton } from '../controls/button.tsx';
import { SegmentField, SwitchField } from '../controls/choice-fields.tsx';
import { exampleFor, ExpressionBox } from '../controls/expression-box.tsx';
import { SliderField } from '../controls/number-fields.tsx';
import { useNumberFormat } from '../frame/numbers.ts';
import { Panel, type PanelProps } from '../frame/panel.tsx';
import { useMessages, usePanelOptions } from '../frame/panels-provider.tsx';
import { useAttempt } from '../frame/use-attempt.tsx';
import { hasSpheres, isMesh, kindOf, nameOf, useObject } from '../frame/use-object.ts';
import { useTools } from '../toolbar/tool-group.tsx';

const GROUPS = ['fill', 'part', 'polygon', 'residue', 'chain', 'molecule'] as const;

function Area({ id }: { id: string }): ReactNode {
  const { messages: t, locale } = usePanelOptions();
  const { area, unit } = useSelectionArea(id);
  if (area === undefined) return null;
  return <span className="facetry-note">{t.ofArea(formatQuantity(area, unit, 2, locale))}</span>;
}

function Summary(): ReactNode {
  const t = useMessages();
  const number = useNumberFormat();
  const entries = Object.values(useViewer(({ objects }) => objects));
  const selection = useViewer((state) => state.selection);
  const clear = useViewer((state) => state.clearSelection);
  const busy = useViewer((state) => state.busy);
  const marked = entries.filter(({ id, status }) => status === 'ready' && selection[id]?.size);
  const line = (entry: ObjectEntry): ReactNode => {
    const { size } = selection[entry.id];
    return (
      <div key={entry.id} className="facetry-name">
        {entries.length > 1 && <span className="facetry-note">{nameOf(entry)}: </span>}
        {t.selected(t.count(kindOf(entry)!, number(size), size === 1))}
        {isMesh(entry) && <Area id={entry.id} />}
      </div>
    );
  };
  return (
    <div className="facetry-inline" aria-busy={busy}>
      <div className="facetry-name">
        {marked.map(line)}
        {marked.length === 0 && (
          <span className="facetry-note">{busy ? t.working : t.nothingSelected}</span>
        )}
      </div>
      <IconButton
        label={t.clear(t.selection)}
        icon={X}
        disabled={!marked.length}
        onClick={() => clear()}
      />
    </div>
  );
}

function Actions(): ReactNode {
  const t = useMessages();
  const state = useViewerStore().getState();
  const none = useViewer(({ selection }) => Object.values(selection).every(({ size }) => !size));
  const tools = useTools();
  const [attempt, problem] = useAttempt();
  const button = (label: string, action: () => Promise<void>, disabled = none): ReactNode => (
    <Button key={label} label={label} disabled={disabled} onClick={() => attempt(action)} />
  );
  return (
    <>
      <div className="facetry-buttons">
        {button(t.selectAll, () => state.selectAll(), false)}
        {button(t.invert, () => state.invertSelection(), false)}
        {button(t.grow, () => state.growSelection())}
        {button(t.shrink, () => state.shrinkSelection())}
      </div>
      <div role="group" aria-label={t.expand} className="facetry-buttons">
        {GROUPS.filter((group) => tools.includes(group)).map((group) =>
          button(t.groups[group], () => state.expandSelection(group)),
        )}
      </div>
      {problem}
    </>
  );
}

function ToolOptions(): ReactNode {
  const t = useMessages();
  const tool = useViewer((state) => state.tool);
  const set = useViewer((state) => state.setTool);
  const fills = useTools().includes('fill');
  return (
    <div className="facetry-stack">
      <SegmentField
        label={t.mode}
        options={t.modes}
        value={tool.mode}
        onChange={(mode) => set({ mode })}
      />
      <SliderField
        label={t.brushRadius}
        min={2}
        max={128}
        value={tool.brushRadius}
        onChange={(brushRadius) => set({ brushRadius })}
      />
      {fills && (
        <SliderField
          label={t.fillAngle}
          min={0}
          max={180}
          value={tool.fillAngle}
          onChange={(fillAngle) => set({ fillAngle })}
        />
      )}
      <SwitchField
        label={t.through}
        value={tool.through}
        onChange={(through) => set({ through })}
      />
    </div>
  );
}

function Query(): ReactNode {
  const t = useMessages();
  const { getState } = useViewerStore();
  const entry = useObject(undefined, hasSpheres);
  const [last, setLast] = useState<{ value: string; problem?: ExpressionProblem }>({ value: '' });
  if (!entry) return null;
  const apply = (value: string): void => {
    setLast({ value });
    if (!value.trim()) return;
    const { selectWhere, tool } = getState();
    selectWhere(entry.id, value, tool.mode).catch((error: Error & Partial<ExpressionProblem>) => {
      const { message, start = 0, end = value.length } = error;
      setLast((now) => (now.value === value ? { value, problem: { message, start, end } } : now));
    });
  };
  const label = entry.pointCloud ? t.selectPointsWhere : t.selectWhere;
  return <ExpressionBox label={label} example={exampleFor(entry, t)} {...last} onApply={apply} />;
}

/** What is selected and its area, ways to widen it, the options of the tools, and a query. */
export function SelectionPanel(panel: PanelProps): ReactNode {
  return (
    <Panel title={useMessages().selection} {...panel}>
      <Summary />
      <Actions />
      <ToolOptions />
      <Query />
    </Panel>
  );
}
