import type { ReactNode } from 'react';
import { GALLERY } from '../scene/gallery.ts';
import { useWorkspace } from '../scene/workspace.ts';

const PICTURES = import.meta.glob<string>('./pictures/*.webp', { eager: true, import: 'default' });

export function SampleGrid({ onDone }: { onDone?(): void }): ReactNode {
  const openSample = useWorkspace((workspace) => workspace.openSample);
  return (
    <>
      <ul className="samples">
        {Object.entries(GALLERY).map(([name, { title, about }]) => (
          <li key={name}>
            <button
              onClick={() => {
                onDone?.();
                openSample(name);
              }}
            >
              <img src={PICTURES[`./pictures/${name}.webp`]} alt="" width={480} height={280} />
              <b>{title}</b>
              <span>{about}</span>
            </button>
          </li>
        ))}
      </ul>
      <p className="credits">
        The bunny is from the Stanford Computer Graphics Laboratory, and the protease is Protein
        Data Bank entry 3AID (Rutenber and others, 1996). The rest are generated.
      </p>
    </>
  );
}
