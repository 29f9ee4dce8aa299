import jsep from 'jsep';
import { refuse } from './expression-error.ts';

const LONGEST_EXPRESSION = 20_000;
const DEEPEST_EXPRESSION = 100;

export type Syntax = jsep.CoreExpression;

type Span = [start: number, end: number];

const spans = new WeakMap<object, Span>();
let starts: number[] = [];

// jsep records no places, but calls these two around each token, nested ones included.
jsep.hooks.add('gobble-token', function (this: jsep.HookScope): void {
  if (starts.push(this.index) > DEEPEST_EXPRESSION) {
    this.throwError(`Nested more than ${DEEPEST_EXPRESSION} deep`);
  }
});
jsep.hooks.add('after-token', function (this: jsep.HookScope, { node }): void {
  const start = starts.pop() ?? 0;
  if (node) spans.set(node, [start, start + this.expr.slice(start, this.index).trimEnd().length]);
});

// jsep returns a number without calling the second hook, unless the first one reads it.
jsep.hooks.add('gobble-token', function (this: jsep.HookScope, env): void {
  if (/[\d.]/.test(this.char)) env.node = this.gobbleNumericLiteral();
});

/** Where a part of an expression stands in its text. */
export function spanOf(node: jsep.Expression): Span {
  const known = spans.get(node);
  if (known) return known;
  const { left, right, test, alternate } = node as Record<string, jsep.Expression | undefined>;
  const [first, last] = [left ?? test, right ?? alternate];
  return first && last ? [spanOf(first)[0], spanOf(last)[1]] : [0, 1];
}

export function parse(text: string): Syntax {
  if (text.length > LONGEST_EXPRESSION) {
    refuse('The expression is too long', LONGEST_EXPRESSION, text.length);
  }
  starts = [];
  let syntax: Syntax;
  try {
    syntax = jsep(text) as Syntax;
  } catch (error) {
    const { description, index } = error as { description: string; index: number };
    const start = Math.min(index, text.length - 1);
    refuse(text[index] === '=' ? 'Write == to compare' : description, start, start + 1);
  }
  if (syntax.type !== 'Compound') return syntax;
  if (syntax.body.length === 0) refuse('The expression is empty', 0, text.length);
  refuse('An operator such as && or == is missing before this', ...spanOf(syntax.body[1]));
}
