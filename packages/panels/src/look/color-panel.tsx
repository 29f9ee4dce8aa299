import { COLOR_MAPS, DEFAULT_MATERIAL } from 'facetry';
import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../controls/button.tsx';
import { namesOr, SelectField, SwitchField } from '../controls/choice-fields.tsx';
import { ColorField } from '../controls/color-fields.tsx';
import { NumberBox } from '../controls/number-fields.tsx';
import { Row } from '../controls/row.tsx';
import { digitsToTell, rounded } from '../frame/numbers.ts';
import { ObjectPanel, type BodyProps, type ObjectPanelProps } from '../frame/object-panel.tsx';
import { useMessages } from '../frame/panels-provider.tsx';
import { hasSpheres } from '../frame/use-object.ts';

function Body({ entry, set }: BodyProps): ReactNode {
  const t = useMessages();
  const { legend, colorMap = 'viridis' } = entry;
  const named = typeof colorMap === 'string';
  return (
    <>
      <SelectField
        label={t.colorBy}
        options={namesOr(t.ownColors, entry.columns)}
        value={entry.colorBy ?? ''}
        // A range means nothing for another column.
        onChange={(column) => set({ colorBy: column || undefined, colorRange: undefined })}
      />
      {hasSpheres(entry) && !entry.colorBy && (
        <SwitchField
          label={t.oneColor}
          value={!!entry.color}
          onChange={(on) => set({ color: on ? DEFAULT_MATERIAL.diffuse : undefined })}
        />
      )}
      {entry.color && !entry.colorBy && (
        <ColorField label={t.color} value={entry.color} onChange={(color) => set({ color })} />
      )}
      {legend?.kind === 'range' && (
        <>
          <SelectField
            label={t.colorMap}
            options={namesOr(t.ownMap, COLOR_MAPS).slice(named ? 1 : 0)}
            value={named ? colorMap : ''}
            onChange={(name) => set({ colorMap: COLOR_MAPS.find((it) => it === name) })}
          />
          <Row label={t.range}>
            {[t.low, t.high].map((label, end) => (
              <NumberBox
                key={end}
                label={label}
                value={rounded(legend.range[end], digitsToTell(...legend.range) + 1)}
                onChange={(to) =>
                  set({ colorRange: legend.range.with(end, to) as [number, number] })
                }
              />
            ))}
            <IconButton
              label={t.reset(t.range)}
              icon={RotateCcw}
              disabled={!entry.colorRange}
              onClick={() => set({ colorRange: undefined })}
            />
          </Row>
        </>
      )}
      {!!legend?.missing && (
        <ColorField
          label={t.missing}
          value={legend.missingColor}
          onChange={(missingColor) => set({ missingColor })}
        />
      )}
    </>
  );
}

/** Colours a model by a column or by its vertex or face values, with a map and a range. */
export function ColorPanel(panel: ObjectPanelProps): ReactNode {
  return <ObjectPanel title={useMessages().color} {...panel} body={Body} />;
}
