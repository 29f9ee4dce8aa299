import { Menu } from '@base-ui/react/menu';
import { STANDARD_VIEWS, useViewer, useViewerStore } from 'facetry';
import { Axis3d, Box, Focus, Maximize, Plane, Rotate3d } from 'lucide-react';
import { use, type ReactNode } from 'react';
import { useMessages } from '../frame/panels-provider.tsx';
import { FLOATING, PopupsContext, ToolButton } from './tool-button.tsx';

export function ViewGroup(): ReactNode {
  const t = useMessages();
  const { container, side } = use(PopupsContext);
  const { getViewer } = useViewerStore().getState();
  const any = useViewer(({ selection }) => Object.values(selection).some(({ size }) => size > 0));
  return (
    <>
      <Menu.Root modal={false}>
        <ToolButton label={t.views} icon={Axis3d} render={<Menu.Trigger />} />
        <Menu.Portal container={container}>
          <Menu.Positioner {...FLOATING} side={side} align="start">
            <Menu.Popup className="facetry-card facetry-menu">
              {STANDARD_VIEWS.map((view) => (
                <Menu.Item key={view} onClick={() => getViewer()?.setView(view)}>
                  {t.viewNames[view]}
                </Menu.Item>
              ))}
            </Menu.Popup>
          </Menu.Positioner>
        </Menu.Portal>
      </Menu.Root>
      <ToolButton label={t.fit} icon={Maximize} onClick={() => getViewer()?.fit()} />
      <ToolButton
        label={t.fitSelection}
        icon={Focus}
        disabled={!any}
        onClick={() => getViewer()?.fitSelection()}
      />
    </>
  );
}

export function CameraGroup(): ReactNode {
  const t = useMessages();
  const { setProjection, setNavigation } = useViewerStore().getState();
  const flat = useViewer(({ camera }) => camera.projection === 'orthographic');
  const { controls, turntable } = useViewer(({ navigation }) => navigation);
  return (
    <>
      <ToolButton
        label={t.projections.orthographic}
        icon={Box}
        pressed={flat}
        onClick={() => setProjection(flat ? 'perspective' : 'orthographic')}
      />
      <ToolButton
        label={t.fly}
        icon={Plane}
        pressed={controls === 'fly'}
        onClick={() => setNavigation({ controls: controls === 'fly' ? 'orbit' : 'fly' })}
      />
      <ToolButton
        label={t.turntable}
        icon={Rotate3d}
        pressed={turntable}
        onClick={() => setNavigation({ turntable: !turntable })}
      />
    </>
  );
}
