import type { ObjectEntry, Vec3 } from 'facetry';
import type { ReactNode } from 'react';
import { MathUtils, Vector3 } from 'three';
import { Facts, type Fact } from '../controls/facts.tsx';
import { useNumberFormat, useValueFormat } from '../frame/numbers.ts';
import { useMessages } from '../frame/panels-provider.tsx';

/** A property may be a whole table, as in an SDF. */
const MOST_CHARACTERS = 120;

function brief(text: string): string {
  return text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text;
}

/** The lengths a, b and c, and the angles α, β and γ in degrees. */
function cellParameters(vectors: readonly Vec3[]): [number[], number[]] {
  const edges = vectors.map((vector) => new Vector3(...vector));
  const opposite = (n: number): number => edges[(n + 1) % 3].angleTo(edges[(n + 2) % 3]);
  return [edges.map((edge) => edge.length()), [0, 1, 2].map(opposite).map(MathUtils.radToDeg)];
}

/** What the file says of the whole model, or of the frame on show. */
export function ModelSummary({ entry }: { entry: ObjectEntry }): ReactNode {
  const { bounds, cell, properties = {} } = entry;
  const t = useMessages();
  const number = useNumberFormat();
  const text = useValueFormat();
  const unit = entry.unit ?? entry.fileUnit ?? '';
  const size = (sides: number[]): string => `${sides.map(number).join(' × ')} ${unit}`;
  const facts: Fact[] = [];
  if (cell) {
    const [lengths, angles] = cellParameters(cell.vectors);
    const degrees = angles.map((angle) => `${number(angle)}°`).join(' · ');
    facts.push([t.cellLengths, size(lengths)], [t.cellAngles, degrees]);
  } else if (bounds) {
    facts.push([t.extent, size(bounds.max.map((high, n) => high - bounds.min[n]))]);
  }
  for (const [name, value] of Object.entries(properties)) facts.push([name, brief(text(value))]);
  return <Facts facts={facts} />;
}
