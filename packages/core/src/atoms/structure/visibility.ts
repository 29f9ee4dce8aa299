import type { AtomSettings, ExpressionProblem } from '../atom-settings.ts';
import { compile, type Scope } from '../expression/compile.ts';
import { ExpressionError } from '../expression/expression-error.ts';
import { BINARY } from '../expression/operators.ts';
import { byLabel, chain, rowsWhere, type Fill } from '../expression/terms.ts';
import { asCategories } from './kinds.ts';
import { sameValues } from './same-values.ts';
import { storedColumn } from './structure.ts';

export interface Visibility {
  /** Absent where every atom is visible. */
  rows?: Uint32Array;
  /** The filter in force. */
  filter: string;
  /** Why the one asked for is not. */
  problem?: ExpressionProblem;
}

function tryCompile(text: string, scope: Scope): { fill?: Fill; problem?: ExpressionProblem } {
  try {
    return text.trim() ? { fill: compile(text, scope) } : {};
  } catch (error) {
    if (error instanceof ExpressionError) return { problem: error.problem };
    return { problem: { message: (error as Error).message, start: 0, end: text.length } };
  }
}

/**
 * A bad filter leaves the last one in force, so that a half-typed one changes nothing. The same rows
 * as last time come in the same array.
 */
export function visibilityOf(
  scope: Scope,
  { filter = '', hidden = {} }: Pick<AtomSettings, 'filter' | 'hidden'>,
  last: Visibility,
): Visibility {
  const { fill, problem } = tryCompile(filter, scope);
  const tests = [problem ? tryCompile(last.filter, scope).fill : fill];
  for (const [name, labels] of Object.entries(hidden)) {
    const column = labels.length > 0 && storedColumn(scope.structure, name);
    const gone = new Set(labels.map(String));
    if (column) tests.push(byLabel(asCategories(column), (label) => +!gone.has(label)));
  }
  const state = { filter: problem ? last.filter : filter, problem };
  const [first, ...rest] = tests.filter((test) => !!test);
  if (!first) return state;
  const all = chain(
    first,
    rest.map((test) => [BINARY['&&'], test]),
  );
  const rows = rowsWhere(all, scope.structure.count);
  if (rows.length === scope.structure.count) return state;
  return { ...state, rows: last.rows && sameValues(rows, last.rows) ? last.rows : rows };
}
