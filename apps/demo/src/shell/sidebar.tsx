import { Tabs } from '@base-ui/react/tabs';
import {
  AnalysisPanel,
  AtomPanel,
  CameraPanel,
  ColorPanel,
  ExportPanel,
  FilterPanel,
  Inspector,
  LabelPanel,
  LightPanel,
  MaterialPanel,
  MeasurePanel,
  ObjectList,
  SectionPanel,
  SelectionPanel,
  SurfacePanel,
  TransformPanel,
} from 'facetry/panels';
import { Download, Layers, Lightbulb, Palette, Ruler, Tag, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { GALLERY } from '../scene/gallery.ts';
import type { Scene } from '../scene/scene.ts';
import { useWorkspace } from '../scene/workspace.ts';
import { usePhone } from './media.ts';
import { ViewPanel } from './view-panel.tsx';

type Tab = [name: string, label: string, icon: LucideIcon, panels: ReactNode];

/** On a phone it is a sheet under the view, which a second tap on the tab puts away. */
export function Sidebar({ scene, background }: { scene: Scene; background: string }): ReactNode {
  const phone = usePhone();
  const remove = useWorkspace((workspace) => workspace.remove);
  const [chosen, choose] = useState((scene.sample && GALLERY[scene.sample].tab) || 'look');
  const [raised, raise] = useState(false);
  const objects = <ObjectList className="objects" onRemove={remove} />;
  const inspector = <Inspector className="inspector" />;
  const tabs: Tab[] = [
    [
      'look',
      'Look',
      Palette,
      <>
        <FilterPanel />
        <ColorPanel />
        <AtomPanel />
        <SurfacePanel />
        <MaterialPanel />
      </>,
    ],
    [
      'select',
      'Select',
      Tag,
      <>
        <SelectionPanel />
        <LabelPanel />
      </>,
    ],
    [
      'measure',
      'Measure',
      Ruler,
      <>
        <SectionPanel />
        <MeasurePanel />
        <AnalysisPanel />
      </>,
    ],
    [
      'scene',
      'Scene',
      Lightbulb,
      <>
        <LightPanel />
        <CameraPanel defaultOpen={false} />
        <TransformPanel defaultOpen={false} />
        <ViewPanel background={background} />
      </>,
    ],
    [
      'export',
      'Export',
      Download,
      <>
        <ExportPanel />
      </>,
    ],
  ];
  if (phone)
    tabs.unshift([
      'objects',
      'Objects',
      Layers,
      <>
        {objects}
        {inspector}
      </>,
    ]);
  const current = tabs.some(([name]) => name === chosen) ? chosen : 'look';
  const value = phone && !raised ? null : current;
  return (
    <aside aria-label="Panels">
      {!phone && objects}
      <Tabs.Root className="tabs" value={value}>
        <Tabs.List>
          {tabs.map(([name, label, Icon]) => (
            <Tabs.Tab
              key={name}
              value={name}
              onClick={() => {
                raise(name !== value);
                choose(name);
              }}
            >
              <Icon />
              {label}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {tabs.map(([name, , , panels]) => (
          <Tabs.Panel key={name} value={name}>
            {panels}
          </Tabs.Panel>
        ))}
      </Tabs.Root>
      {!phone && inspector}
    </aside>
  );
}
