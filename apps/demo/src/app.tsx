import '@fontsource-variable/inter/wght.css';
import { ViewerProvider } from 'facetry';
import { X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import './app.css';
import { holdsWork, type Scene } from './scene/scene.ts';
import { createWorkspace, WorkspaceContext } from './scene/workspace.ts';
import { DropTarget } from './shell/drop-target.tsx';
import { Header } from './shell/header.tsx';
import { useDark } from './shell/media.ts';
import './shell/shell.css';
import { Sidebar } from './shell/sidebar.tsx';
import { Stage } from './shell/stage.tsx';
import './welcome/welcome.css';
import { Welcome } from './welcome/welcome.tsx';

function Studio({ scene, background }: { scene: Scene; background: string }): ReactNode {
  const name = scene.models.map(({ id }) => id).join(', ') || 'Loading';
  return (
    <main className="studio">
      <title>{`${name} · Facetry`}</title>
      <h1 className="unseen">{name}</h1>
      <ViewerProvider store={scene.store}>
        <Stage scene={scene} background={background} />
        <Sidebar key={scene.sample} scene={scene} background={background} />
      </ViewerProvider>
    </main>
  );
}

export function App(): ReactNode {
  const [workspace] = useState(createWorkspace);
  const { scene, look, notice, follow, tell } = useStore(workspace);
  const [dark, setDark] = useDark();

  useEffect(() => {
    const done = new AbortController();
    const guard = (event: Event): void => {
      if (holdsWork(workspace.getState().scene)) event.preventDefault();
    };
    addEventListener('hashchange', () => follow(location.hash), { signal: done.signal });
    addEventListener('beforeunload', guard, { signal: done.signal });
    follow(location.hash);
    return () => done.abort();
  }, [workspace, follow]);

  return (
    <WorkspaceContext value={workspace}>
      <div className="app">
        <Header dark={dark} setDark={setDark} />
        {scene ? (
          <Studio scene={scene} background={look.background ?? (dark ? '#0f1217' : '#eef1f5')} />
        ) : (
          <Welcome />
        )}
        {notice && (
          <div role="alert" className="notice">
            {notice}
            <button className="button" aria-label="Dismiss" onClick={() => tell()}>
              <X />
            </button>
          </div>
        )}
        <DropTarget />
      </div>
    </WorkspaceContext>
  );
}
