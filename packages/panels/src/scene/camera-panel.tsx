import { useViewer, useViewerStore, type CameraState, type FrustumSides } from 'facetry';
import type { ReactNode } from 'react';
import { MathUtils, Vector3 } from 'three';
import { SegmentField, SwitchField } from '../controls/choice-fields.tsx';
import { NumberField, SliderField, VectorField } from '../controls/number-fields.tsx';
import { Panel, type PanelProps } from '../frame/panel.tsx';
import { useMessages } from '../frame/panels-provider.tsx';
import { useAttempt } from '../frame/use-attempt.tsx';

const SIDES = ['left', 'right', 'bottom', 'top'] as const;

/** The frustum that shows what `fov` does, so that switching to it moves nothing. */
function centredFrustum(camera: CameraState, aspect: number): FrustumSides {
  const toTarget = new Vector3(...camera.position).distanceTo(new Vector3(...camera.target));
  const depth = camera.projection === 'perspective' ? (camera.near ?? 1) : toTarget;
  const top = depth * Math.tan(MathUtils.degToRad(camera.fov) / 2);
  return { left: -top * aspect, right: top * aspect, bottom: -top, top };
}

function Lens(): ReactNode {
  const t = useMessages();
  const { setCamera, setProjection, getViewer } = useViewerStore().getState();
  const camera = useViewer((state) => state.camera);
  const [attempt, problem] = useAttempt();
  const set = (patch: Partial<CameraState>): void => attempt(() => setCamera(patch));
  const aspect = (): number => {
    const projection = getViewer()?.getMatrices()?.projection;
    return projection ? projection[5] / projection[0] : 1;
  };
  const { frustum } = camera;
  return (
    <>
      <SegmentField
        label={t.projection}
        options={t.projections}
        value={camera.projection}
        onChange={setProjection}
      />
      {!frustum && (
        <SliderField
          label={t.fieldOfView}
          min={5}
          max={120}
          step={1}
          value={camera.fov}
          onChange={(fov) => set({ fov })}
        />
      )}
      {(['position', 'target', 'up'] as const).map((key) => (
        <VectorField
          key={key}
          label={t[key]}
          value={camera[key]}
          onChange={(to) => set({ [key]: to })}
        />
      ))}
      {(['near', 'far'] as const).map((key) => (
        <NumberField
          key={key}
          label={t[key]}
          value={camera[key]}
          onChange={(to) => set({ [key]: to })}
          onClear={() => set({ [key]: null })}
        />
      ))}
      <SwitchField
        label={t.offCentre}
        value={!!frustum}
        onChange={(on) => set({ frustum: on ? centredFrustum(camera, aspect()) : null })}
      />
      {frustum &&
        SIDES.map((side) => (
          <NumberField
            key={side}
            label={t.viewNames[side]}
            value={frustum[side]}
            onChange={(to) => set({ frustum: { ...frustum, [side]: to } })}
          />
        ))}
      {problem}
    </>
  );
}

function Navigation(): ReactNode {
  const t = useMessages();
  const navigation = useViewer((state) => state.navigation);
  const set = useViewer((state) => state.setNavigation);
  const slider = (
    key: 'sensitivity' | 'flySpeed' | 'turntableSpeed',
    min: number,
    max: number,
  ): ReactNode => (
    <SliderField
      label={t[key]}
      {...{ min, max }}
      value={navigation[key]}
      onChange={(to) => set({ [key]: to })}
    />
  );
  return (
    <div className="facetry-stack">
      <SegmentField<string>
        label={t.controls}
        options={t.controlKinds}
        value={navigation.controls || ''}
        onChange={(kind) => set({ controls: kind === 'fly' ? 'fly' : 'orbit' })}
      />
      {slider('sensitivity', 0.2, 3)}
      {navigation.controls === 'fly' && slider('flySpeed', 0.1, 5)}
      <SwitchField
        label={t.turntable}
        value={navigation.turntable}
        onChange={(turntable) => set({ turntable })}
      />
      {navigation.turntable && slider('turntableSpeed', -90, 90)}
    </div>
  );
}

/** Projection, lens, place, near and far planes, an off-centre frustum, and the controls. */
export function CameraPanel(panel: PanelProps): ReactNode {
  return (
    <Panel title={useMessages().camera} {...panel}>
      <Lens />
      <Navigation />
    </Panel>
  );
}
