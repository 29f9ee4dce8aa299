import { useViewer, type ObjectEntry } from 'facetry';
import { Eye, EyeOff, Focus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, IconButton } from '../controls/button.tsx';
import { useNumberFormat } from '../frame/numbers.ts';
import { useMessages } from '../frame/panels-provider.tsx';

/** An assembly may have thousands of parts. The search box reaches the rest. */
const MAX_ROWS = 100;
const SEARCH_FROM = 12;

function toggled(list: readonly number[], part: number): number[] {
  return list.includes(part) ? list.filter((it) => it !== part) : [...list, part];
}

function Parts({ entry }: { entry: ObjectEntry }): ReactNode {
  const { id, parts = [], hiddenParts = [], isolatedParts = [] } = entry;
  const t = useMessages();
  const number = useNumberFormat();
  const setObject = useViewer((state) => state.setObject);
  const [search, setSearch] = useState('');
  const isolating = isolatedParts.length > 0;
  const found = parts
    .map(({ name }, part) => ({ part, name: name || t.part(number(part + 1)) }))
    .filter(({ name }) => name.toLowerCase().includes(search.toLowerCase()));
  const toggle = (part: number): void => {
    if (!isolating) return setObject(id, { hiddenParts: toggled(hiddenParts, part) });
    const left = toggled(isolatedParts, part);
    // An empty isolation would show everything, which is not what hiding the last part means.
    setObject(id, { isolatedParts: left, ...(!left.length && { hiddenParts: [...parts.keys()] }) });
  };
  return (
    <div className="facetry-stack">
      {parts.length >= SEARCH_FROM && (
        <input
          type="search"
          className="facetry-input"
          aria-label={t.findPart}
          placeholder={t.findPart}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      )}
      <ul className="facetry-list">
        {found.slice(0, MAX_ROWS).map(({ part, name }) => {
          const shown = isolating ? isolatedParts.includes(part) : !hiddenParts.includes(part);
          const alone = shown && isolatedParts.length === 1;
          return (
            <li key={part} className="facetry-inline" data-hidden={shown ? undefined : ''}>
              <span className="facetry-name" title={name}>
                {name}
              </span>
              <IconButton
                label={t.isolate(name)}
                icon={Focus}
                pressed={alone}
                onClick={() => setObject(id, { isolatedParts: alone ? [] : [part] })}
              />
              <IconButton
                label={t.show(name)}
                icon={shown ? Eye : EyeOff}
                pressed={shown}
                onClick={() => toggle(part)}
              />
            </li>
          );
        })}
        {found.length > MAX_ROWS && (
          <li className="facetry-note">{t.more(number(found.length - MAX_ROWS))}</li>
        )}
      </ul>
      <Button
        label={t.showAllParts}
        disabled={!isolating && hiddenParts.length === 0}
        onClick={() => setObject(id, { hiddenParts: [], isolatedParts: [] })}
      />
    </div>
  );
}

export function PartList({ entry }: { entry: ObjectEntry }): ReactNode {
  const t = useMessages();
  const number = useNumberFormat();
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t.parts(number(entry.parts!.length))}</summary>
      {open && <Parts entry={entry} />}
    </details>
  );
}
