import type { ColorValue } from 'facetry';
import type { ReactNode } from 'react';
import { Color } from 'three';
import { useMessages } from '../frame/panels-provider.tsx';
import { SliderField } from './number-fields.tsx';
import { Row, type FieldProps } from './row.tsx';

function toColor(value: ColorValue): Color {
  return typeof value === 'string' ? new Color(value) : new Color(...value);
}

interface SwatchProps extends Omit<FieldProps<ColorValue>, 'onChange'> {
  onChange(hex: string): void;
}

export function Swatch({ label, value, onChange }: SwatchProps): ReactNode {
  return (
    <input
      type="color"
      className="facetry-swatch"
      aria-label={label}
      value={`#${toColor(value).getHexString()}`}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}

export function ColorField(props: SwatchProps): ReactNode {
  return (
    <Row label={props.label}>
      <Swatch {...props} />
    </Row>
  );
}

/** A colour, and beside it the coefficient that scales it: its largest linear channel. */
export function CoefficientField(props: FieldProps<ColorValue> & { max?: number }): ReactNode {
  const { label, value, onChange, max = 1 } = props;
  const color = toColor(value);
  const strength = Math.max(color.r, color.g, color.b);
  const scaled = (to: number): ColorValue => {
    const hue = strength > 0 ? color.clone().multiplyScalar(1 / strength) : new Color('white');
    // Too dark to show, but it keeps the hue for when the slider comes back.
    const { r, g, b } = hue.multiplyScalar(Math.max(to, 1e-9));
    return [r, g, b];
  };
  return (
    <SliderField
      {...{ label, max }}
      min={0}
      step={0.01}
      value={Math.round(100 * strength) / 100}
      onChange={(to) => onChange(scaled(to))}
    >
      <Swatch
        label={useMessages().colorOf(label)}
        value={strength > 1 ? scaled(1) : value}
        onChange={onChange}
      />
    </SliderField>
  );
}
