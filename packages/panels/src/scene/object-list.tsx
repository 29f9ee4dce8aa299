import { useViewer, type ObjectEntry } from 'facetry';
import { Atom, Eye, EyeOff, File, Grip, Pyramid, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { IconButton } from '../controls/button.tsx';
import { useNumberFormat } from '../frame/numbers.ts';
import { Panel, type PanelProps } from '../frame/panel.tsx';
import { useMessages } from '../frame/panels-provider.tsx';
import { kindOf, nameOf, useChoice, useObject } from '../frame/use-object.ts';
import { PartList } from './part-list.tsx';

export interface ObjectListProps extends PanelProps {
  /** Adds a button to each model. Removing it is up to you, since models are your children. */
  onRemove?(id: string): void;
}

interface RowProps extends Pick<ObjectListProps, 'onRemove'> {
  entry: ObjectEntry;
  current: boolean;
}

function ObjectRow({ entry, current, onRemove }: RowProps): ReactNode {
  const { id, status, count, warnings, parts = [], visible = true } = entry;
  const t = useMessages();
  const number = useNumberFormat();
  const choice = useChoice();
  const setObject = useViewer((state) => state.setObject);
  const name = nameOf(entry);
  const kind = kindOf(entry);
  const Icon = kind ? { mesh: Pyramid, atoms: Atom, points: Grip }[kind] : File;
  return (
    <li className="facetry-object">
      <div className="facetry-inline">
        <button type="button" aria-current={current} onClick={() => choice.setState(id, true)}>
          <Icon />
          <span className="facetry-name" title={name}>
            {name}
          </span>
          <span className="facetry-note facetry-name" title={entry.error}>
            {status === 'ready' ? t.count(kind!, number(count), count === 1) : t.statuses[status]}
          </span>
        </button>
        <IconButton
          label={t.show(name)}
          icon={visible ? Eye : EyeOff}
          pressed={visible}
          onClick={() => setObject(id, { visible: !visible })}
        />
        {onRemove && <IconButton label={t.remove(name)} icon={X} onClick={() => onRemove(id)} />}
      </div>
      {warnings.length > 0 && (
        <details className="facetry-warnings" open>
          <summary>{t.warnings(number(warnings.length), warnings.length === 1)}</summary>
          <ul>
            {warnings.map((warning, n) => (
              <li key={n}>{warning}</li>
            ))}
          </ul>
        </details>
      )}
      {parts.length > 1 && <PartList entry={entry} />}
    </li>
  );
}

function Rows({ onRemove }: Pick<ObjectListProps, 'onRemove'>): ReactNode {
  const t = useMessages();
  const entries = Object.values(useViewer(({ objects }) => objects));
  const chosen = useStore(useChoice());
  const fallback = useObject();
  const current = entries.find(({ id }) => id === chosen) ?? fallback;
  if (entries.length === 0) return <p className="facetry-note">{t.noObjects}</p>;
  return (
    <ul className="facetry-stack">
      {entries.map((entry) => (
        <ObjectRow key={entry.id} entry={entry} current={entry === current} onRemove={onRemove} />
      ))}
    </ul>
  );
}

/** The models, their file warnings and their parts. The other panels work on the one chosen here. */
export function ObjectList({ onRemove, ...panel }: ObjectListProps): ReactNode {
  return (
    <Panel title={useMessages().objects} {...panel}>
      <Rows onRemove={onRemove} />
    </Panel>
  );
}
