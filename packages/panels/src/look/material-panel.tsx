import { DEFAULT_MATERIAL, MATERIAL_PRESETS, type MaterialSettings } from 'facetry';
import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../controls/button.tsx';
import { SelectField } from '../controls/choice-fields.tsx';
import { CoefficientField } from '../controls/color-fields.tsx';
import { SliderField } from '../controls/number-fields.tsx';
import { ObjectPanel, type BodyProps, type ObjectPanelProps } from '../frame/object-panel.tsx';
import { useMessages } from '../frame/panels-provider.tsx';
import { isMesh } from '../frame/use-object.ts';

const PRESETS = Object.keys(MATERIAL_PRESETS) as (keyof typeof MATERIAL_PRESETS)[];

function Body({ entry, set }: BodyProps): ReactNode {
  const t = useMessages();
  const { material = {} } = entry;
  const { diffuseMap, specularMap, emissiveMap, mixMap, mix } = material;
  const maps = { diffuseMap, specularMap, emissiveMap, mixMap, mix };
  const change = (patch: MaterialSettings): void => set({ material: { ...material, ...patch } });
  const model = material.model ?? DEFAULT_MATERIAL.model;
  const classic = model === 'phong' || model === 'blinn-phong';
  // Where each element has a colour, the material's own would change nothing.
  const plain = isMesh(entry) && !entry.legend && !diffuseMap;
  const diffuse = material.diffuse ?? DEFAULT_MATERIAL.diffuse;
  const unset = {
    diffuse,
    ambient: diffuse,
    specular: specularMap ? 'white' : DEFAULT_MATERIAL.specular,
    emissive: emissiveMap ? 'white' : DEFAULT_MATERIAL.emissive,
  };
  const color = (key: keyof typeof unset): ReactNode => (
    <CoefficientField
      label={t[key]}
      value={material[key] ?? unset[key]}
      onChange={(to) => change({ [key]: to })}
    />
  );
  const slider = (
    key: 'shininess' | 'metalness' | 'roughness' | 'opacity' | 'mix',
    [min, max] = [0, 1],
  ): ReactNode => (
    <SliderField
      label={t[key]}
      {...{ min, max }}
      value={material[key] ?? DEFAULT_MATERIAL[key]}
      onChange={(to) => change({ [key]: to })}
    />
  );
  return (
    <>
      <div className="facetry-inline facetry-presets">
        {PRESETS.map((name) => (
          <button
            key={name}
            type="button"
            aria-label={t.presets[name]}
            title={t.presets[name]}
            onClick={() => set({ material: { ...maps, ...MATERIAL_PRESETS[name] } })}
          >
            <span style={{ backgroundColor: MATERIAL_PRESETS[name].diffuse }} />
          </button>
        ))}
        <span className="facetry-name" />
        <IconButton
          label={t.reset(t.material)}
          icon={RotateCcw}
          onClick={() => set({ material: maps })}
        />
      </div>
      <SelectField
        label={t.shading}
        options={t.shadings}
        value={model}
        onChange={(to) => change({ model: to })}
      />
      {plain && color('diffuse')}
      {plain && classic && color('ambient')}
      {classic && color('specular')}
      {classic && slider('shininess', [1, 256])}
      {model === 'pbr' && slider('metalness')}
      {model === 'pbr' && slider('roughness')}
      {color('emissive')}
      {slider('opacity')}
      {mixMap && slider('mix')}
    </>
  );
}

/** Presets, the shading model, and its colours and coefficients. Textures stay as they are. */
export function MaterialPanel(panel: ObjectPanelProps): ReactNode {
  return <ObjectPanel title={useMessages().material} {...panel} body={Body} />;
}
