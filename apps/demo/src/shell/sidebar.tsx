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
import { usePhone, useShort } from './media.ts';
import { ViewPanel } from './view-panel.tsx';

const TABS = {
  objects: ['Objects', Layers],
  look: ['Look', Palette],
  select: ['Select', Tag],
  measure: ['Measure', Ruler],
  scene: ['Scene', Lightbulb],
  export: ['Export', Download],
} satisfies Record<string, [string, LucideIcon]>;

type TabName = keyof typeof TABS;

/** On a phone it is a sheet under the view, which a second tap on the tab puts away. */
export function Sidebar({ scene, background }: { scene: Scene; background: string }): ReactNode {
  const phone = usePhone();
  const roomy = !useShort() && !phone;
  const remove = useWorkspace((workspace) => workspace.remove);
  const [chosen, choose] = useState<TabName>((scene.sample && GALLERY[scene.sample].tab) || 'look');
  const [raised, raise] = useState(false);
  const objects = <ObjectList className="objects" onRemove={remove} />;
  const inspector = <Inspector className="inspector" />;
  const names = (Object.keys(TABS) as TabName[]).filter((name) => name !== 'objects' || !roomy);
  const current = names.includes(chosen) ? chosen : 'look';
  const value = phone && !raised ? null : current;
  return (
    <aside aria-label="Panels">
      {roomy && objects}
      <Tabs.Root className="tabs" value={value}>
        <Tabs.List>
          {names.map((name) => {
            const [label, Icon] = TABS[name];
            const show = (): void => {
              raise(name !== value);
              choose(name);
            };
            return (
              <Tabs.Tab key={name} value={name} onClick={show}>
                <Icon />
                {label}
              </Tabs.Tab>
            );
          })}
        </Tabs.List>
        <Tabs.Panel value="objects">
          {objects}
          {inspector}
        </Tabs.Panel>
        <Tabs.Panel value="look">
          <FilterPanel />
          <ColorPanel />
          <AtomPanel />
          <SurfacePanel />
          <MaterialPanel />
        </Tabs.Panel>
        <Tabs.Panel value="select">
          <SelectionPanel />
          <LabelPanel />
        </Tabs.Panel>
        <Tabs.Panel value="measure">
          <SectionPanel />
          <MeasurePanel />
          <AnalysisPanel />
        </Tabs.Panel>
        <Tabs.Panel value="scene">
          <LightPanel />
          <CameraPanel defaultOpen={false} />
          <TransformPanel defaultOpen={false} />
          <ViewPanel background={background} />
        </Tabs.Panel>
        <Tabs.Panel value="export">
          <ExportPanel />
        </Tabs.Panel>
      </Tabs.Root>
      {roomy && inspector}
    </aside>
  );
}
