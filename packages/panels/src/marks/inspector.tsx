import { useViewer, useViewerStore, type Hit, type ObjectEntry } from 'facetry';
import { useEffect, useState, type ReactNode } from 'react';
import { Facts, type Fact } from '../controls/facts.tsx';
import { useNumberFormat, withoutNoise } from '../frame/numbers.ts';
import { Panel, type PanelProps } from '../frame/panel.tsx';
import { useMessages } from '../frame/panels-provider.tsx';
import { useObject } from '../frame/use-object.ts';

interface Description {
  id: string;
  index: number;
  fields: Record<string, number | string>;
}

/** The last description that arrived: it trails the pointer by one call to the worker. */
function useDescription(entry?: ObjectEntry, index?: number): Description | undefined {
  const { getModel } = useViewerStore().getState();
  const [description, setDescription] = useState<Description>();
  const { id, shownFrame, fingerprint } = entry ?? {};
  useEffect(() => {
    if (id === undefined || index === undefined) return undefined;
    let wanted = true;
    const show = (fields: Description['fields']): void => {
      if (wanted) setDescription({ id, index, fields });
    };
    // It rejects only when the model has gone or failed, and the viewer reports that.
    getModel(id)
      ?.describe(index)
      .then(show, () => show({}));
    return () => void (wanted = false);
  }, [getModel, id, index, shownFrame, fingerprint]);
  return index !== undefined && description?.id === id ? description : undefined;
}

function Body(): ReactNode {
  const t = useMessages();
  const number = useNumberFormat();
  const hover = useViewer((state) => state.hover);
  const selection = useViewer((state) => state.selection);
  const entry = useObject(hover?.objectId, ({ id }) => !!hover || selection[id]?.size > 0);
  const selected = entry && selection[entry.id];
  const [index] = hover ? [hover.index] : (selected ?? []);
  const description = useDescription(entry, index);
  if (!entry || !description) return <p className="facetry-note">{t.nothingInspected}</p>;

  const kind: Hit['kind'] = hover?.kind ?? (entry.kind === 'mesh' ? 'face' : 'atom');
  // Whole numbers are mostly ids, which read and paste better without separators.
  const text = (value: number | string): string =>
    typeof value === 'string' || Number.isInteger(value) ? String(value) : number(value);
  const { x, y, z, index: _inHeading, ...others } = description.fields;
  const vectors = {
    centre: z === undefined ? undefined : [x, y, z],
    normal: kind === 'face' ? hover?.normal.map((part) => withoutNoise(part, 1)) : undefined,
    image: hover?.image,
  };
  const facts = [
    ...Object.entries(others).map(([name, value]): Fact => [name, text(value)]),
    ...(['centre', 'normal', 'image'] as const).flatMap((key): Fact[] =>
      vectors[key] ? [[t.vectors[key], vectors[key].map(text).join(' · ')]] : [],
    ),
  ];
  return (
    <div className="facetry-stack facetry-inspector">
      <div className="facetry-inline">
        <b className="facetry-name">{t.element(kind, description.index)}</b>
        <span className="facetry-note">
          {hover ? t.hovered : t.firstOf(number(selected!.size), selected!.size === 1)}
        </span>
      </div>
      <Facts facts={facts} />
    </div>
  );
}

/** Names the triangle or atom under the pointer, else the first one selected, with all its values. */
export function Inspector(panel: PanelProps): ReactNode {
  return (
    <Panel title={useMessages().inspector} {...panel}>
      <Body />
    </Panel>
  );
}
