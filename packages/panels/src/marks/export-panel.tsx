import { useViewer, useViewerStore, type ObjectEntry } from 'facetry';
import { Camera, Download, FolderOpen, Save } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Button } from '../controls/button.tsx';
import { SelectField, SwitchField } from '../controls/choice-fields.tsx';
import { NumberField } from '../controls/number-fields.tsx';
import { download, downloadScreenshot, firstName } from '../frame/download.ts';
import type { ObjectPanelProps } from '../frame/object-panel.tsx';
import { Panel } from '../frame/panel.tsx';
import { useMessages } from '../frame/panels-provider.tsx';
import { useAttempt } from '../frame/use-attempt.tsx';
import { isMesh, useObject } from '../frame/use-object.ts';

/** Keeps a label named "selection" apart from the selection. */
const LABEL = 'label:';

function Marks({ entry }: { entry: ObjectEntry }): ReactNode {
  const { id, name } = entry;
  const t = useMessages();
  const exportMarks = useViewer((state) => state.exportMarks);
  const selected = useViewer(({ selection }) => selection[id]?.size > 0);
  const labels = useViewer((state) => state.labels).filter(({ members }) => members[id]?.size);
  const [wanted, choose] = useState('selection');
  const [attempt, problem] = useAttempt();
  const options = [
    ['selection', t.selection] as const,
    ...(labels.length > 0 ? [['labels', t.allLabels] as const] : []),
    ...labels.map((label) => [LABEL + label.name, label.name] as const),
  ];
  const chosen = options.some(([value]) => value === wanted) ? wanted : 'selection';
  const stem = chosen.replace(LABEL, '');
  const of = chosen === 'selection' || chosen === 'labels' ? chosen : { label: stem };
  const formats = isMesh(entry) ? (['json', 'stl', 'ply'] as const) : (['json', 'xyz'] as const);
  return (
    <>
      <SelectField label={t.exportOf} options={options} value={chosen} onChange={choose} />
      <div className="facetry-buttons">
        {formats.map((format) => (
          <Button
            key={format}
            label={t.formats[format]}
            icon={Download}
            disabled={of === 'selection' && !selected}
            onClick={() =>
              attempt(async () =>
                download(await exportMarks(id, { format, of }), name, `-${stem}.${format}`),
              )
            }
          />
        ))}
      </div>
      {problem}
    </>
  );
}

function Screenshot(): ReactNode {
  const t = useMessages();
  const { getState } = useViewerStore();
  const [size, setSize] = useState<{ width?: number; height?: number }>({});
  const [transparent, setTransparent] = useState(false);
  const [working, setWorking] = useState(false);
  const [attempt, problem] = useAttempt();
  const shoot = (): Promise<void> => {
    setWorking(true);
    const options = { ...size, background: transparent ? 'transparent' : undefined };
    return downloadScreenshot(getState(), options).finally(() => setWorking(false));
  };
  return (
    <div className="facetry-stack">
      {(['width', 'height'] as const).map((side) => (
        <NumberField
          key={side}
          label={t[side]}
          min={1}
          step={1}
          value={size[side]}
          onChange={(pixels) => setSize({ ...size, [side]: pixels })}
          onClear={() => setSize({ ...size, [side]: undefined })}
        />
      ))}
      <SwitchField label={t.transparent} value={transparent} onChange={setTransparent} />
      <Button
        label={working ? t.working : t.screenshot}
        icon={Camera}
        disabled={working}
        onClick={() => attempt(shoot)}
      />
      {problem}
    </div>
  );
}

function SavedState(): ReactNode {
  const t = useMessages();
  const { getState } = useViewerStore();
  const chooser = useRef<HTMLInputElement>(null);
  const [attempt, problem] = useAttempt();
  const save = (): void => {
    const json = new Blob([JSON.stringify(getState().save())], { type: 'application/json' });
    download(json, firstName(getState()), '-state.json');
  };
  const restore = async (file: File): Promise<void> => {
    const saved: unknown = await new Response(file).json().catch(() => {
      throw new Error(t.notJson(file.name));
    });
    getState().restore(saved);
  };
  return (
    <div role="group" aria-label={t.savedState} className="facetry-stack">
      <span aria-hidden className="facetry-note">
        {t.savedState}
      </span>
      <div className="facetry-buttons">
        <Button label={t.save} icon={Save} onClick={() => attempt(save)} />
        <Button label={t.restore} icon={FolderOpen} onClick={() => chooser.current?.click()} />
      </div>
      <input
        ref={chooser}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          // Or choosing the same file again would fire no event.
          target.value = '';
          if (file) attempt(() => restore(file));
        }}
      />
      {problem}
    </div>
  );
}

/** Downloads the selection or labels and screenshots, and saves and restores the viewer's state. */
export function ExportPanel({ object, ...panel }: ObjectPanelProps): ReactNode {
  const entry = useObject(object);
  return (
    <Panel title={useMessages().export} {...panel}>
      {entry && <Marks entry={entry} />}
      <Screenshot />
      <SavedState />
    </Panel>
  );
}
