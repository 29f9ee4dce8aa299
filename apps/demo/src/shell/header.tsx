import {
  Code,
  FolderOpen,
  Keyboard,
  LayoutGrid,
  Link,
  Moon,
  Sun,
  type LucideIcon,
} from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import logo from '../logo.svg';
import { useWorkspace } from '../scene/workspace.ts';
import { ShareCode, ShareLink } from '../share/share-dialogs.tsx';
import { OpenForm } from '../welcome/open-form.tsx';
import { SampleGrid } from '../welcome/sample-grid.tsx';
import { Dialog } from './dialog.tsx';
import { Shortcuts } from './shortcuts.tsx';

const TITLES = {
  open: 'Open',
  samples: 'Samples',
  link: 'A link to this view',
  code: 'This view as JSX',
  help: 'Shortcuts',
};

interface HeaderButtonProps {
  label: string;
  icon: LucideIcon;
  /** Shows the icon alone. */
  bare?: boolean;
  onClick(): void;
}

function HeaderButton({ label, icon: Icon, bare, onClick }: HeaderButtonProps): ReactNode {
  return (
    <button className="button" aria-label={label} title={label} onClick={onClick}>
      <Icon />
      {!bare && <span>{label}</span>}
    </button>
  );
}

export function Header({
  dark,
  setDark,
}: {
  dark: boolean;
  setDark(dark: boolean): void;
}): ReactNode {
  const scene = useWorkspace((workspace) => workspace.scene);
  const close = useWorkspace((workspace) => workspace.close);
  const [dialog, setDialog] = useState<keyof typeof TITLES>();
  const shut = (): void => setDialog(undefined);
  const shareable = !!scene?.models.length;

  useEffect(() => {
    const help = ({ key, target }: KeyboardEvent): void => {
      if (key === '?' && !(target as Element).closest('input, textarea, dialog')) setDialog('help');
    };
    addEventListener('keydown', help);
    return () => removeEventListener('keydown', help);
  }, []);

  return (
    <header>
      <button className="brand" aria-label="Facetry: start page" onClick={close}>
        <img src={logo} alt="" width={24} height={24} />
        Facetry
      </button>
      {scene && <HeaderButton label="Open" icon={FolderOpen} onClick={() => setDialog('open')} />}
      {scene && (
        <HeaderButton label="Samples" icon={LayoutGrid} onClick={() => setDialog('samples')} />
      )}
      <span className="spacer" />
      {shareable && <HeaderButton label="Share" icon={Link} onClick={() => setDialog('link')} />}
      {shareable && <HeaderButton label="JSX" icon={Code} onClick={() => setDialog('code')} />}
      <HeaderButton label="Shortcuts" icon={Keyboard} bare onClick={() => setDialog('help')} />
      <HeaderButton
        label={dark ? 'Light theme' : 'Dark theme'}
        icon={dark ? Sun : Moon}
        bare
        onClick={() => setDark(!dark)}
      />
      {dialog && (
        <Dialog title={TITLES[dialog]} wide={dialog !== 'open' && dialog !== 'link'} onClose={shut}>
          {dialog === 'open' && <OpenForm onDone={shut} />}
          {dialog === 'samples' && <SampleGrid onDone={shut} />}
          {dialog === 'link' && shareable && <ShareLink scene={scene} />}
          {dialog === 'code' && shareable && <ShareCode scene={scene} />}
          {dialog === 'help' && <Shortcuts />}
        </Dialog>
      )}
    </header>
  );
}
