import { Radio } from '@base-ui/react/radio';
import { RadioGroup } from '@base-ui/react/radio-group';
import { Switch } from '@base-ui/react/switch';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Row, type FieldProps } from './row.tsx';

/** Text by value. Pairs keep their order whatever the values are, as names from a file need. */
type Options<T extends string> = Readonly<Record<T, string>> | (readonly [T, string])[];

interface ChoiceProps<T extends string> extends FieldProps<T> {
  options: Options<T>;
}

function pairsOf<T extends string>(options: Options<T>): (readonly [T, string])[] {
  return Array.isArray(options) ? options : (Object.entries(options) as [T, string][]);
}

/** Options that are shown as they are named, after one for no choice. */
export function namesOr(none: string, names: readonly string[]): [string, string][] {
  return [['', none], ...names.map((name): [string, string] => [name, name])];
}

/** The browser's own list, which is the best on a phone. */
export function Select<T extends string>(props: ChoiceProps<T>): ReactNode {
  const { label, value, onChange, options } = props;
  return (
    <span className="facetry-select">
      <select
        className="facetry-input"
        aria-label={label}
        value={value}
        onChange={(event) => onChange(event.target.value as T)}
      >
        {pairsOf(options).map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
      <ChevronDown />
    </span>
  );
}

export function SelectField<T extends string>(props: ChoiceProps<T>): ReactNode {
  return (
    <Row label={props.label}>
      <Select {...props} />
    </Row>
  );
}

export function SegmentField<T extends string>(props: ChoiceProps<T>): ReactNode {
  const { label, value, onChange, options } = props;
  return (
    <Row label={label}>
      <RadioGroup
        className="facetry-segments"
        aria-label={label}
        value={value}
        onValueChange={(next) => onChange(next)}
      >
        {pairsOf(options).map(([option, text]) => (
          <Radio.Root key={option} value={option}>
            {text}
          </Radio.Root>
        ))}
      </RadioGroup>
    </Row>
  );
}

export function SwitchField({ label, value, onChange }: FieldProps<boolean>): ReactNode {
  return (
    <label className="facetry-switch-row">
      {label}
      <Switch.Root
        className="facetry-switch"
        checked={value}
        onCheckedChange={(next) => onChange(next)}
      >
        <Switch.Thumb />
      </Switch.Root>
    </label>
  );
}
