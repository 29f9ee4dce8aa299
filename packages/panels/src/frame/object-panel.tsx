import { useViewer, type ObjectEntry, type ObjectSettings } from 'facetry';
import type { ComponentType, ReactNode } from 'react';
import { Panel, type PanelProps } from './panel.tsx';
import { nameOf, useObject, type ObjectProps, type Suits } from './use-object.ts';

export interface ObjectPanelProps extends PanelProps, ObjectProps {}

export interface BodyProps {
  entry: ObjectEntry;
  set(patch: ObjectSettings): void;
}

interface FrameProps extends ObjectPanelProps {
  title: string;
  suits?: Suits;
  body: ComponentType<BodyProps>;
}

/** A panel about one model. It is absent while no model suits it. */
export function ObjectPanel({ object, suits, body: Body, ...panel }: FrameProps): ReactNode {
  const entry = useObject(object, suits);
  const several = useViewer(({ objects }) => Object.keys(objects).length > 1);
  const setObject = useViewer((state) => state.setObject);
  if (!entry) return null;
  return (
    <Panel {...panel} note={several ? nameOf(entry) : undefined}>
      <Body key={entry.id} entry={entry} set={(patch) => setObject(entry.id, patch)} />
    </Panel>
  );
}
