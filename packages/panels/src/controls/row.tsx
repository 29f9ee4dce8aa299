import type { ReactNode } from 'react';

export interface FieldProps<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}

/** Each control inside carries its own accessible name, so the visible one is not read twice. */
export function Row({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="facetry-row">
      <span aria-hidden>{label}</span>
      <div className="facetry-inline">{children}</div>
    </div>
  );
}
