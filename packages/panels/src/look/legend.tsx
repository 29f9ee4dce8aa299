import { useViewer, type ObjectEntry } from 'facetry';
import { Eye, EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../controls/button.tsx';
import { Swatch } from '../controls/color-fields.tsx';
import { digitsToTell, useNumberFormat } from '../frame/numbers.ts';
import { useMessages } from '../frame/panels-provider.tsx';
import { Themed, type StyleProps } from '../frame/themed.tsx';
import { hasSpheres, useObject, type ObjectProps } from '../frame/use-object.ts';

export interface LegendProps extends ObjectProps, StyleProps {}

type LegendOf<Kind> = Extract<ObjectEntry['legend'], { kind: Kind }>;

function Ramp({ legend }: { legend: LegendOf<'range'> }): ReactNode {
  const [low, high] = legend.range;
  const number = useNumberFormat(digitsToTell(low, high));
  const background = `linear-gradient(to right, ${legend.colors.join()})`;
  return (
    <>
      <div className="facetry-gradient" style={{ background }} />
      <div className="facetry-ticks">
        {[low, (low + high) / 2, high].map((value, n) => (
          <span key={n}>{number(value)}</span>
        ))}
      </div>
    </>
  );
}

function Categories(props: { entry: ObjectEntry; legend: LegendOf<'categories'> }): ReactNode {
  const { id, hidden, categoryColors } = props.entry;
  const { column, entries, more } = props.legend;
  const t = useMessages();
  const number = useNumberFormat();
  const setObject = useViewer((state) => state.setObject);
  const gone = hidden?.[column] ?? [];
  const toggle = (label: string): void => {
    const labels = gone.includes(label) ? gone.filter((it) => it !== label) : [...gone, label];
    setObject(id, { hidden: { ...hidden, [column]: labels } });
  };
  return (
    <ul className="facetry-list">
      {entries.map(({ label, color, count }) => (
        <li
          key={label}
          className="facetry-inline"
          data-hidden={gone.includes(label) ? '' : undefined}
        >
          <Swatch
            label={t.colorOf(label)}
            value={color}
            onChange={(to) => setObject(id, { categoryColors: { ...categoryColors, [label]: to } })}
          />
          <span className="facetry-name">{label}</span>
          <span className="facetry-note">{number(count)}</span>
          {hasSpheres(props.entry) && (
            <IconButton
              label={t.show(label)}
              icon={gone.includes(label) ? EyeOff : Eye}
              pressed={!gone.includes(label)}
              onClick={() => toggle(label)}
            />
          )}
        </li>
      ))}
      {more > 0 && <li className="facetry-note">{t.more(number(more))}</li>}
    </ul>
  );
}

/** What the colours mean. Each category can be recoloured or hidden from here. */
export function Legend({ object, ...look }: LegendProps): ReactNode {
  const t = useMessages();
  const number = useNumberFormat();
  const entry = useObject(object, (it) => !!it.legend);
  if (!entry?.legend) return null;
  const { legend } = entry;
  return (
    <Themed
      look="facetry-card facetry-stack facetry-legend"
      role="group"
      aria-label={t.legend}
      {...look}
    >
      <b className="facetry-name">{legend.column}</b>
      {legend.kind === 'range' ? <Ramp legend={legend} /> : <Categories {...{ entry, legend }} />}
      {legend.missing > 0 && (
        <div className="facetry-inline facetry-note">
          <span
            className="facetry-gradient"
            style={{ width: 10, background: legend.missingColor }}
          />
          <span className="facetry-name">{t.missing}</span>
          {number(legend.missing)}
        </div>
      )}
    </Themed>
  );
}
