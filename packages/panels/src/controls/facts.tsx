import type { ReactNode } from 'react';

export type Fact = readonly [name: string, value: string];

/** The characters that fit in half a panel. */
const SHORT = 17;

export function Facts({ facts }: { facts: readonly Fact[] }): ReactNode {
  return (
    <dl className="facetry-facts">
      {facts.map(([name, value], n) => (
        <div key={n} data-long={name.length + value.length > SHORT ? '' : undefined}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
