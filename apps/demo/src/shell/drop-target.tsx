import { FolderOpen, Plus } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { droppedFiles } from '../scene/sources.ts';
import { useWorkspace } from '../scene/workspace.ts';

type Zone = 'open' | 'add';

/** The right third of the page adds to a scene. Anywhere else opens. */
const ADD_FROM = 2 / 3;

/** Takes files dropped anywhere on the page. */
export function DropTarget(): ReactNode {
  const workspace = useWorkspace((state) => state);
  const [zone, setZone] = useState<Zone>();

  useEffect(() => {
    const done = new AbortController();
    const zoneOf = ({ clientX }: DragEvent): Zone =>
      workspace.scene && clientX > ADD_FROM * innerWidth ? 'add' : 'open';
    const on = (
      type: 'dragover' | 'dragleave' | 'drop',
      handle: (event: DragEvent) => void,
    ): void => {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        handle(event);
      };
      addEventListener(type, listener, { signal: done.signal });
    };
    on('dragover', (event) => setZone(zoneOf(event)));
    on('dragleave', (event) => event.relatedTarget ?? setZone(undefined));
    on('drop', (event) => {
      setZone(undefined);
      document.querySelector('dialog')?.close();
      droppedFiles(event.dataTransfer!).then(workspace[zoneOf(event)], (error: Error) =>
        workspace.tell(`The folder could not be read: ${error.message}`),
      );
    });
    return () => done.abort();
  }, [workspace]);

  if (!zone) return null;
  return (
    <div className="drop">
      <div data-active={zone === 'open'}>
        <FolderOpen /> Drop to open
      </div>
      {workspace.scene && (
        <div data-active={zone === 'add'}>
          <Plus /> Add to the scene
        </div>
      )}
    </div>
  );
}
