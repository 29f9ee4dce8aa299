import type { ReactNode } from 'react';

export type Fact = readonly [name: string, value: string];

/** The characters that fit in half a panel. */
const SHORT = 17;

export function Facts({ facts }: { facts: readonly Fact[] }): ReactNode {
  const short = facts.filter(([name, value]) => name.length + value.length <= SHORT);
  // Short facts stand in pairs, and an odd one out takes a whole row.
  const paired = new Set(short.slice(0, short.length & ~1));
  return (
    <dl className="facetry-facts">
      {facts.map((fact, n) => (
        <div key={n} data-long={paired.has(fact) ? undefined : ''}>
          <dt>{fact[0]}</dt>
          <dd>{fact[1]}</dd>
        </div>
      ))}
    </dl>
  );
}
