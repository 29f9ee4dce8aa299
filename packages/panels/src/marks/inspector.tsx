import { useViewer, useViewerStore, type ObjectEntry } from 'facetry';
import { useEffect, useState, type ReactNode } from 'react';
import { Facts, type Fact } from '../controls/facts.tsx';
import { rounded, useNumberFormat, useValueFormat, withoutNoise } from '../frame/numbers.ts';
import { Panel, type PanelProps } from '../frame/panel.tsx';
import { useMessages } from '../frame/panels-provider.tsx';
import { kindOf, useObject } from '../frame/use-object.ts';
import { ModelSummary } from './model-summary.tsx';

const ELEMENTS = { mesh: 'face', atoms: 'atom', points: 'point' } as const;

interface Description {
  id: string;
  index: number;
  fields: Record<string, number | string>;
}

/** The last description that arrived: it trails the pointer by one call to the worker. */
function useDescription(entry?: ObjectEntry, index?: number): Description | undefined {
  const { getModel } = useViewerStore().getState();
  const [description, setDescription] = useState<Description>();
  const id = entry?.id;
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
  }, [getModel, id, index, entry]);
  return index !== undefined && description?.id === id ? description : undefined;
}

function Idle(): ReactNode {
  const t = useMessages();
  const entry = useObject();
  return (
    <>
      <p className="facetry-note">{t.nothingInspected}</p>
      {entry && <ModelSummary entry={entry} />}
    </>
  );
}

function Body(): ReactNode {
  const t = useMessages();
  const number = useNumberFormat();
  const text = useValueFormat();
  const hover = useViewer((state) => state.hover);
  const selection = useViewer((state) => state.selection);
  const entry = useObject(hover?.objectId, ({ id }) => !!hover || selection[id]?.size > 0);
  const selected = entry && selection[entry.id];
  const [index] = hover ? [hover.index] : (selected ?? []);
  const description = useDescription(entry, index);
  if (!entry || !description) return <Idle />;

  const kind = ELEMENTS[kindOf(entry)!];
  const { x, y, z, index: _inHeading, ...others } = description.fields;
  const vectors = {
    centre: z === undefined ? undefined : [x, y, z],
    normal:
      kind === 'face' ? hover?.normal.map((part) => rounded(withoutNoise(part, 1), 3)) : undefined,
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

/** The values of the element under the pointer, else of the first selected, else of the model. */
export function Inspector(panel: PanelProps): ReactNode {
  return (
    <Panel title={useMessages().inspector} {...panel}>
      <Body />
    </Panel>
  );
}
