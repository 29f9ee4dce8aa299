import { Toolbar } from '@base-ui/react/toolbar';
import { useViewer, type ObjectEntry, type ToolName } from 'facetry';
import {
  Component,
  DraftingCompass,
  Hexagon,
  Lasso,
  Link,
  MousePointer2,
  PaintBucket,
  Paintbrush,
  Pentagon,
  Ruler,
  Slice,
  SquareDashed,
  Spline,
  Waypoints,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { useMessages } from '../frame/panels-provider.tsx';
import { isAtoms, isMesh, type Suits } from '../frame/use-object.ts';
import { ToolButton } from './tool-button.tsx';

const hasColumn =
  (name: string): Suits =>
  ({ columns }) =>
    columns.includes(name);

/** A tool with a test is offered only while some model passes it. */
const TOOLS: Record<ToolName, [LucideIcon, Suits?]> = {
  pick: [MousePointer2],
  box: [SquareDashed],
  lasso: [Lasso],
  brush: [Paintbrush],
  fill: [PaintBucket, isMesh],
  part: [Component, isMesh],
  polygon: [Pentagon, isMesh],
  residue: [Hexagon, hasColumn('residue')],
  chain: [Link, hasColumn('chain')],
  molecule: [Waypoints, isAtoms],
  distance: [Ruler],
  angle: [DraftingCompass],
  dihedral: [Spline, isAtoms],
  section: [Slice],
};

function suited(name: ToolName, entries: ObjectEntry[]): boolean {
  const [, suits] = TOOLS[name];
  return !suits || entries.some(suits);
}

/** The tools that make sense for what is loaded, and always the one in hand. */
export function useTools(): ToolName[] {
  const names = Object.keys(TOOLS) as ToolName[];
  return useViewer(
    useShallow(({ objects, tool }) =>
      names.filter((name) => name === tool.name || suited(name, Object.values(objects))),
    ),
  );
}

export function ToolGroup({ tools }: { tools?: readonly ToolName[] }): ReactNode {
  const t = useMessages();
  const current = useViewer(({ tool }) => tool.name);
  const setTool = useViewer((state) => state.setTool);
  const suitable = useTools();
  return (tools ?? suitable).map((name) => [
    name === 'distance' && !tools && <Toolbar.Separator key="separator" />,
    <ToolButton
      key={name}
      label={t.tools[name]}
      icon={TOOLS[name][0]}
      pressed={name === current}
      onClick={() => setTool({ name: name === current ? 'pick' : name })}
    />,
  ]);
}
