import { ModelViewer, TransformGizmo, useViewer } from 'facetry';
import { Legend, Timeline, Toolbar } from 'facetry/panels';
import type { ReactNode } from 'react';
import { CRYSTAL_SIZES, GALLERY } from '../scene/gallery.ts';
import type { Scene } from '../scene/scene.ts';
import { useWorkspace } from '../scene/workspace.ts';
import { usePhone } from './media.ts';
import { OpenModel } from './open-model.tsx';
import { StatusBar } from './status-bar.tsx';

const COMPACT = new Intl.NumberFormat('en', { notation: 'compact' });

function CrystalSize({ atoms }: { atoms: number }): ReactNode {
  const openSample = useWorkspace((workspace) => workspace.openSample);
  return (
    <div className="sizes" role="group" aria-label="Size of the crystal">
      <span>Atoms</span>
      {CRYSTAL_SIZES.map((size) => (
        <button
          key={size}
          className="button"
          aria-pressed={size === atoms}
          onClick={() => openSample('crystal', size)}
        >
          {COMPACT.format(size)}
        </button>
      ))}
    </div>
  );
}

/** The viewer shows its own progress and errors. This adds what comes before, and the way out. */
function Waiting({ scene }: { scene: Scene }): ReactNode {
  const close = useWorkspace((workspace) => workspace.close);
  const loading = useViewer(({ objects }) =>
    Object.values(objects).some((it) => it.status === 'loading'),
  );
  const failed = useViewer(({ objects }) =>
    Object.values(objects).some((it) => it.status === 'error'),
  );
  const making = scene.making !== undefined;
  return (
    <div className="waiting" data-busy={making || loading}>
      {making && (
        <label>
          Making the sample
          <progress value={scene.making || undefined} />
        </label>
      )}
      {(making || loading || failed) && (
        <button className="button outlined" onClick={close}>
          {making || loading ? 'Cancel' : 'Open something else'}
        </button>
      )}
    </div>
  );
}

export function Stage({ scene, background }: { scene: Scene; background: string }): ReactNode {
  const look = useWorkspace((workspace) => workspace.look);
  const phone = usePhone();
  const ready = useViewer(({ objects }) =>
    Object.values(objects).some((it) => it.status === 'ready'),
  );
  const { frameTime } = scene;
  const tools = ready && (
    <Toolbar
      className="tools"
      label="Tools"
      groups={['tools']}
      orientation={phone ? 'horizontal' : 'vertical'}
    />
  );
  return (
    <div className="stage">
      <div className="view">
        <ModelViewer
          label="The open models"
          background={background}
          defaultCamera={scene.sample ? GALLERY[scene.sample].camera : undefined}
          quality={look.exact ? 'exact' : 'auto'}
          ambientOcclusion={look.ambientOcclusion}
          outlines={look.outlines}
          orientationGizmo={ready && look.orientationGizmo}
          onFrame={ready ? frameTime.getState().record : undefined}
        >
          {scene.models.map((model) => (
            <OpenModel key={model.id} model={model} />
          ))}
          {look.transformGizmo &&
            scene.models.map(({ id }) => <TransformGizmo key={id} objectId={id} />)}
        </ModelViewer>
        {!ready && <Waiting scene={scene} />}
        {!phone && tools}
        {ready && (
          <Toolbar
            className="views"
            label="View"
            groups={['views', 'camera', 'history', 'screenshot']}
          />
        )}
        <Legend className="legend" />
      </div>
      <div className="dock">
        <Timeline />
        {scene.atoms && <CrystalSize atoms={scene.atoms} />}
        {phone && tools}
      </div>
      <StatusBar frameTime={frameTime} />
    </div>
  );
}
