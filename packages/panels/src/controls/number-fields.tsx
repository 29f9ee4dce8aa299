import { NumberField as Base } from '@base-ui/react/number-field';
import { Slider as BaseSlider } from '@base-ui/react/slider';
import type { Vec3 } from 'facetry';
import type { ReactNode } from 'react';
import { rounded, stepFor, withoutNoise } from '../frame/numbers.ts';
import { useMessages, usePanelOptions } from '../frame/panels-provider.tsx';
import { isEnter } from './is-enter.ts';
import { Row, type FieldProps } from './row.tsx';

interface Limits {
  min?: number;
  max?: number;
  step?: number;
}

interface NumberBoxProps extends Limits, Omit<FieldProps<number>, 'value'> {
  value: number | null | undefined;
  /** Lets the box be left empty, which stands for an automatic value. */
  onClear?(): void;
}

const FORMAT = { maximumFractionDigits: 12, useGrouping: false };

/** A number that is short enough to have been typed stays whole. */
function asTyped(value: number): number {
  return rounded(value, 7) === value ? value + 0 : rounded(value);
}

/** Takes what was typed on Enter or on leaving, so that "1" is never applied on the way to "120". */
export function NumberBox(props: NumberBoxProps): ReactNode {
  const { label, value, onChange, onClear, step, ...limits } = props;
  const { locale, messages } = usePanelOptions();
  const shown = value == null ? null : asTyped(value);
  const stride = step ?? 10 * stepFor(Math.abs(shown ?? 1));
  const take = (next: number | null): void => {
    // Tabbing through the box must not write its rounded value back.
    if (next === shown) return;
    if (next === null) onClear?.();
    else onChange(next);
  };
  return (
    <Base.Root
      className="facetry-number"
      value={shown}
      onValueChange={(next, { reason }) => reason === 'keyboard' && take(next)}
      onValueCommitted={(next, { reason }) => reason !== 'keyboard' && take(next)}
      step={stride}
      smallStep={stride}
      largeStep={10 * stride}
      locale={locale}
      format={FORMAT}
      {...limits}
    >
      <Base.Input
        className="facetry-input"
        aria-label={label}
        placeholder={onClear && messages.automatic}
        onKeyDown={(event) => {
          if (!isEnter(event)) return;
          // Base UI commits only on blur.
          event.currentTarget.blur();
          event.currentTarget.focus();
        }}
      />
    </Base.Root>
  );
}

export function NumberField(props: NumberBoxProps): ReactNode {
  return (
    <Row label={props.label}>
      <NumberBox {...props} />
    </Row>
  );
}

export function VectorField(props: FieldProps<Vec3> & Limits): ReactNode {
  const { label, value, onChange, ...limits } = props;
  const { axes } = useMessages();
  const size = Math.hypot(...value);
  return (
    <Row label={label}>
      {[axes.x, axes.y, axes.z].map((axis, n) => (
        <NumberBox
          key={n}
          label={`${label} ${axis}`}
          value={withoutNoise(value[n], 1e-6 * size)}
          onChange={(part) => onChange(value.with(n, part) as Vec3)}
          step={10 * stepFor(size)}
          {...limits}
        />
      ))}
    </Row>
  );
}

interface SliderProps extends FieldProps<number>, Limits {
  min: number;
  max: number;
}

export function Slider({ label, onChange, min, max, value, ...rest }: SliderProps): ReactNode {
  const { step = stepFor(max - min) } = rest;
  return (
    <BaseSlider.Root
      className="facetry-slider"
      {...{ value, min, max, step }}
      largeStep={10 * step}
      locale={usePanelOptions().locale}
      onValueChange={(next) => onChange(next)}
    >
      <BaseSlider.Control>
        <BaseSlider.Track className="facetry-track">
          <BaseSlider.Indicator className="facetry-fill" />
          <BaseSlider.Thumb className="facetry-thumb" aria-label={label} />
        </BaseSlider.Track>
      </BaseSlider.Control>
    </BaseSlider.Root>
  );
}

export function SliderField({
  children,
  ...props
}: SliderProps & { children?: ReactNode }): ReactNode {
  return (
    <Row label={props.label}>
      {children}
      <Slider {...props} />
      <NumberBox step={stepFor(props.max - props.min)} {...props} />
    </Row>
  );
}
