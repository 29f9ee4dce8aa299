import { useViewer, useViewerStore, type Label } from 'facetry';
import { Eraser, PaintBucket, Plus, SquareDashedMousePointer, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, IconButton } from '../controls/button.tsx';
import { Swatch } from '../controls/color-fields.tsx';
import { isEnter } from '../controls/is-enter.ts';
import { useNumberFormat } from '../frame/numbers.ts';
import { Panel, type PanelProps } from '../frame/panel.tsx';
import { useMessages } from '../frame/panels-provider.tsx';
import { useAttempt, type Attempt } from '../frame/use-attempt.tsx';

function sizeOf(sets: Label['members']): number {
  return Object.values(sets).reduce((sum, { size }) => sum + size, 0);
}

function LabelRow(props: { label: Label; selected: boolean; attempt: Attempt }): ReactNode {
  const { name, color, members } = props.label;
  const t = useMessages();
  const number = useNumberFormat();
  const { setLabel, removeLabel, selectLabel, labelSelection } = useViewerStore().getState();
  const [draft, setDraft] = useState<string>();
  const rename = (): void => {
    const to = draft?.trim();
    setDraft(undefined);
    if (to && to !== name) props.attempt(() => setLabel(name, { name: to }));
  };
  return (
    <li className="facetry-inline" style={{ gap: 0 }}>
      <Swatch
        label={t.colorOf(name)}
        value={color}
        onChange={(to) => setLabel(name, { color: to })}
      />
      <input
        className="facetry-input"
        aria-label={t.nameOf(name)}
        value={draft ?? name}
        onChange={(event) => setDraft(event.target.value)}
        onBlur={rename}
        onKeyDown={(event) => {
          if (event.key === 'Escape') setDraft(undefined);
          if (isEnter(event)) rename();
        }}
      />
      <span className="facetry-note" style={{ padding: '0 4px' }}>
        {number(sizeOf(members))}
      </span>
      <IconButton
        label={t.addTo(name)}
        icon={PaintBucket}
        disabled={!props.selected}
        onClick={() => labelSelection(name)}
      />
      <IconButton
        label={t.select(name)}
        icon={SquareDashedMousePointer}
        onClick={() => selectLabel(name)}
      />
      <IconButton label={t.remove(name)} icon={Trash2} onClick={() => removeLabel(name)} />
    </li>
  );
}

function Labels(): ReactNode {
  const t = useMessages();
  const { labelSelection, setLabel } = useViewerStore().getState();
  const labels = useViewer((state) => state.labels);
  const selected = useViewer(({ selection }) => sizeOf(selection) > 0);
  const [typed, setTyped] = useState('');
  const [attempt, problem] = useAttempt();
  const unused = Array.from({ length: labels.length + 1 }, (_, n) => t.label(String(n + 1))).find(
    (name) => labels.every((label) => label.name !== name),
  );
  const add = (): void => {
    const name = typed.trim() || unused!;
    attempt(() => (selected ? labelSelection(name) : setLabel(name, {})));
    setTyped('');
  };
  return (
    <>
      <div className="facetry-inline">
        <input
          className="facetry-input"
          aria-label={t.labelName}
          placeholder={unused}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          onKeyDown={(event) => isEnter(event) && add()}
        />
        <Button label={t.addLabel} icon={Plus} onClick={add} />
        <IconButton
          label={t.unlabel}
          icon={Eraser}
          disabled={!selected || labels.length === 0}
          onClick={() => labelSelection(null)}
        />
      </div>
      {labels.length > 0 && (
        <ul className="facetry-list">
          {labels.map((label, n) => (
            <LabelRow key={n} {...{ label, selected, attempt }} />
          ))}
        </ul>
      )}
      {problem}
    </>
  );
}

/** Puts the selection into named, coloured labels, and renames, selects and removes them. */
export function LabelPanel(panel: PanelProps): ReactNode {
  return (
    <Panel title={useMessages().labels} {...panel}>
      <Labels />
    </Panel>
  );
}
