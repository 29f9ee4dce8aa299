import { DEFAULT_LIGHTS, MAX_LIGHTS, useViewer, useViewerStore, type LightState } from 'facetry';
import { Plus, RotateCcw, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { IconButton } from '../controls/button.tsx';
import { SegmentField, Select, SwitchField } from '../controls/choice-fields.tsx';
import { CoefficientField } from '../controls/color-fields.tsx';
import { NumberBox, VectorField } from '../controls/number-fields.tsx';
import { Row } from '../controls/row.tsx';
import { Panel, type PanelProps } from '../frame/panel.tsx';
import { useMessages } from '../frame/panels-provider.tsx';
import { useAttempt } from '../frame/use-attempt.tsx';
import { inSpace, newLight, otherType } from './place-light.ts';

const UNSET = { ambient: 'black', diffuse: 'white', specular: 'white' };

interface LightFieldsProps {
  light: LightState;
  onChange(light: LightState): void;
}

function LightFields({ light, onChange }: LightFieldsProps): ReactNode {
  const t = useMessages();
  const { getState } = useViewerStore();
  return (
    <>
      <SegmentField
        label={t.lightType}
        options={t.lightTypes}
        value={light.type}
        onChange={() => onChange(otherType(light, getState().camera))}
      />
      {(['ambient', 'diffuse', 'specular'] as const).map((key) => (
        <CoefficientField
          key={key}
          label={t[key]}
          max={key === 'ambient' ? 1 : 2}
          value={light[key] ?? UNSET[key]}
          onChange={(color) => onChange({ ...light, [key]: color })}
        />
      ))}
      {light.type === 'directional' ? (
        <VectorField
          label={t.direction}
          value={light.direction}
          onChange={(direction) => onChange({ ...light, direction })}
        />
      ) : (
        <>
          <VectorField
            label={t.position}
            value={light.position}
            onChange={(position) => onChange({ ...light, position })}
          />
          <Row label={t.falloff}>
            {(['linear', 'quadratic'] as const).map((key) => (
              <NumberBox
                key={key}
                label={t[key]}
                min={0}
                value={light.attenuation?.[key] ?? 0}
                onChange={(to) =>
                  onChange({ ...light, attenuation: { ...light.attenuation, [key]: to } })
                }
              />
            ))}
          </Row>
          <SwitchField
            label={t.marker}
            value={!!light.marker}
            onChange={(marker) => onChange({ ...light, marker })}
          />
        </>
      )}
      <SwitchField
        label={t.followsCamera}
        value={light.space === 'camera'}
        onChange={(on) => onChange(inSpace(light, on ? 'camera' : 'world', getState().camera))}
      />
    </>
  );
}

function Lights(): ReactNode {
  const t = useMessages();
  const { getState } = useViewerStore();
  const lights = useViewer((state) => state.lights);
  const [wanted, choose] = useState(0);
  const [attempt, problem] = useAttempt();
  const set = (next: readonly LightState[]): void => attempt(() => getState().setLights(next));
  const chosen = Math.max(0, Math.min(wanted, lights.length - 1));
  const names = lights.map((light, n) => light.id ?? t.light(String(n + 1)));
  return (
    <>
      <div className="facetry-inline">
        <Select
          label={t.chosenLight}
          options={names.map((name, n) => [String(n), name] as const)}
          value={String(chosen)}
          onChange={(n) => choose(Number(n))}
        />
        <IconButton
          label={t.addLight}
          icon={Plus}
          disabled={lights.length >= MAX_LIGHTS}
          onClick={() => {
            set([...lights, newLight(getState().camera)]);
            choose(lights.length);
          }}
        />
        <IconButton
          label={t.remove(names[chosen] ?? t.chosenLight)}
          icon={Trash2}
          disabled={lights.length === 0}
          onClick={() => set(lights.toSpliced(chosen, 1))}
        />
        <IconButton
          label={t.reset(t.lights)}
          icon={RotateCcw}
          onClick={() => set(DEFAULT_LIGHTS)}
        />
      </div>
      {lights[chosen] && (
        <LightFields light={lights[chosen]} onChange={(light) => set(lights.with(chosen, light))} />
      )}
      {problem}
    </>
  );
}

/** Adds and removes lights, and sets each one's type, colours, coefficients and place. */
export function LightPanel(panel: PanelProps): ReactNode {
  return (
    <Panel title={useMessages().lights} {...panel}>
      <Lights />
    </Panel>
  );
}
