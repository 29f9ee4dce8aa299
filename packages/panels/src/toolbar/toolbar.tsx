import { Toolbar as Base } from '@base-ui/react/toolbar';
import { Tooltip } from '@base-ui/react/tooltip';
import { useViewer, useViewerStore, type ToolName } from 'facetry';
import { Camera, Redo2, Undo2 } from 'lucide-react';
import { Fragment, useMemo, useRef, type ReactNode } from 'react';
import { downloadScreenshot } from '../frame/download.ts';
import { useMessages } from '../frame/panels-provider.tsx';
import { Themed, type StyleProps } from '../frame/themed.tsx';
import { useAttempt } from '../frame/use-attempt.tsx';
import { PopupsContext, ToolButton, type Popups } from './tool-button.tsx';
import { ToolGroup } from './tool-group.tsx';
import { CameraGroup, ViewGroup } from './view-groups.tsx';

type ToolbarGroup = 'tools' | 'views' | 'camera' | 'history' | 'screenshot';

export interface ToolbarProps extends StyleProps {
  /** Which buttons, and in what order. Default: all. */
  groups?: readonly ToolbarGroup[];
  /** The buttons of the group `'tools'`, in your order. Default: those that suit what is loaded. */
  tools?: readonly ToolName[];
  /** Whether the buttons make a row or a column. Default `'horizontal'`. */
  orientation?: 'horizontal' | 'vertical';
  /** The accessible name. */
  label?: string;
}

function HistoryGroup(): ReactNode {
  const t = useMessages();
  const { undo, redo } = useViewerStore().getState();
  const canUndo = useViewer((state) => state.canUndo);
  const canRedo = useViewer((state) => state.canRedo);
  return (
    <>
      <ToolButton label={t.undo} icon={Undo2} disabled={!canUndo} onClick={() => undo()} />
      <ToolButton label={t.redo} icon={Redo2} disabled={!canRedo} onClick={() => redo()} />
    </>
  );
}

/** Tools, views, projection, controls, undo and a screenshot. One tab stop; arrow keys move in it. */
export function Toolbar(props: ToolbarProps): ReactNode {
  const { groups, tools, orientation = 'horizontal', label, ...look } = props;
  const t = useMessages();
  const store = useViewerStore();
  const container = useRef<HTMLDivElement>(null);
  const [attempt, problem] = useAttempt();
  const popups = useMemo<Popups>(
    () => ({ container, side: orientation === 'vertical' ? 'inline-end' : 'bottom' }),
    [orientation],
  );
  const shoot = (): void => attempt(() => downloadScreenshot(store.getState()));
  const buttons: Record<ToolbarGroup, ReactNode> = {
    tools: <ToolGroup tools={tools} />,
    views: <ViewGroup />,
    camera: <CameraGroup />,
    history: <HistoryGroup />,
    screenshot: <ToolButton label={t.screenshot} icon={Camera} onClick={shoot} />,
  };
  return (
    <Themed ref={container} look="facetry-card facetry-toolbar" {...look}>
      <PopupsContext value={popups}>
        <Tooltip.Provider delay={400}>
          <Base.Root orientation={orientation} aria-label={label ?? t.toolbar}>
            {(groups ?? (Object.keys(buttons) as ToolbarGroup[])).map((group, n) => (
              <Fragment key={group}>
                {n > 0 && <Base.Separator />}
                {buttons[group]}
              </Fragment>
            ))}
          </Base.Root>
        </Tooltip.Provider>
      </PopupsContext>
      {problem}
    </Themed>
  );
}
