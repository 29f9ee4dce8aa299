import { ArrowRight, FolderOpen } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import type { Openable } from '../scene/sources.ts';
import { useWorkspace } from '../scene/workspace.ts';

/** Takes files or addresses. Several addresses, such as a trajectory's two, stand apart by spaces. */
export function OpenForm({ onDone }: { onDone?(): void }): ReactNode {
  const workspace = useWorkspace((state) => state);
  const chooser = useRef<HTMLInputElement>(null);
  const [adding, setAdding] = useState(false);
  const [address, setAddress] = useState('');
  const take = (sources: Openable[]): void => {
    if (sources.length === 0) return;
    onDone?.();
    workspace[adding ? 'add' : 'open'](sources);
  };
  return (
    <div className="open">
      <div className="open-files">
        <button className="button primary" data-autofocus onClick={() => chooser.current?.click()}>
          <FolderOpen /> Choose files
        </button>
        <span>or drop them anywhere, side files and all. They stay on your machine.</span>
        <input
          ref={chooser}
          type="file"
          multiple
          hidden
          onChange={({ target }) => {
            take([...target.files!]);
            target.value = '';
          }}
        />
      </div>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          take(
            address
              .trim()
              .split(/\s+(?=https?:|\/)/)
              .filter(Boolean),
          );
        }}
      >
        <input
          aria-label="Address of a file"
          placeholder="Or paste the address of a file"
          inputMode="url"
          autoCapitalize="off"
          spellCheck={false}
          value={address}
          onChange={(event) => setAddress(event.target.value)}
        />
        <button className="button" aria-label="Open the address">
          <ArrowRight />
        </button>
      </form>
      {workspace.scene && (
        <label className="option">
          Add to the scene that is open
          <input
            type="checkbox"
            role="switch"
            checked={adding}
            onChange={({ target }) => setAdding(target.checked)}
          />
        </label>
      )}
      <dl className="formats">
        <dt>Meshes</dt>
        <dd>STL, PLY, PLY2, OBJ, OFF, glTF, GLB, 3MF</dd>
        <dt>Atoms</dt>
        <dd>XYZ, PDB, CIF, LAMMPS, GRO, VASP, SDF, DCD, XTC</dd>
      </dl>
    </div>
  );
}
