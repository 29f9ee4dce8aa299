import { Check, Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Scene } from '../scene/scene.ts';
import { useWorkspace } from '../scene/workspace.ts';
import { jsxOf } from './jsx.ts';
import { linkTo } from './link.ts';

function Copyable({ label, text, rows }: { label: string; text: string; rows: number }): ReactNode {
  const [result, setResult] = useState<'copied' | 'refused'>();
  const copy = async (): Promise<void> => navigator.clipboard.writeText(text);
  return (
    <>
      <textarea
        aria-label={label}
        readOnly
        rows={rows}
        value={text}
        wrap={text.includes('\n') ? 'off' : 'soft'}
      />
      <div className="actions">
        <output>
          {result === 'refused' && 'The browser refused. Select the text and copy it.'}
        </output>
        <button
          className="button primary"
          onClick={() =>
            copy().then(
              () => setResult('copied'),
              () => setResult('refused'),
            )
          }
        >
          {result === 'copied' ? <Check /> : <Copy />}
          {result === 'copied' ? 'Copied' : 'Copy'}
        </button>
      </div>
    </>
  );
}

export function ShareLink({ scene }: { scene: Scene }): ReactNode {
  const look = useWorkspace((workspace) => workspace.look);
  const [{ href, whole }] = useState(() => linkTo(scene, look));
  const local = scene.models.some(({ origin }) => origin[0] === 'file');
  return (
    <>
      <p>
        {whole
          ? 'It restores the camera, lights, settings, sections, selection, labels and measurements.'
          : 'It restores the view. The selection and labels are too big for a link: save them under Export.'}
        {local && ' Your files are not uploaded, so whoever follows it is asked for their copy.'}
      </p>
      <Copyable label="Link" text={href} rows={4} />
    </>
  );
}

export function ShareCode({ scene }: { scene: Scene }): ReactNode {
  const look = useWorkspace((workspace) => workspace.look);
  const [code] = useState(() => jsxOf(scene, look));
  return (
    <>
      <p>Paste this into a React app to show what is on screen.</p>
      <Copyable label="JSX" text={code} rows={Math.min(24, code.split('\n').length)} />
    </>
  );
}
