import { Panel } from 'facetry/panels';
import type { ReactNode } from 'react';
import { useWorkspace } from '../scene/workspace.ts';

const SWITCHES = [
  ['ambientOcclusion', 'Ambient occlusion'],
  ['outlines', 'Outlines'],
  ['exact', 'Full detail while moving'],
  ['orientationGizmo', 'Orientation gizmo'],
  ['transformGizmo', 'Move models by a gizmo'],
] as const;

/** The viewer's own props. */
export function ViewPanel({ background }: { background: string }): ReactNode {
  const look = useWorkspace((workspace) => workspace.look);
  const setLook = useWorkspace((workspace) => workspace.setLook);
  return (
    <Panel title="Picture">
      {SWITCHES.map(([key, label]) => (
        <label key={key} className="option">
          {label}
          <input
            type="checkbox"
            role="switch"
            checked={look[key]}
            onChange={({ target }) => setLook({ [key]: target.checked })}
          />
        </label>
      ))}
      <div className="option">
        <label className="spacer" htmlFor="background">
          Background
        </label>
        {look.background && (
          <button onClick={() => setLook({ background: undefined })}>Follow the theme</button>
        )}
        <input
          id="background"
          type="color"
          value={background}
          onChange={({ target }) => setLook({ background: target.value })}
        />
      </div>
    </Panel>
  );
}
