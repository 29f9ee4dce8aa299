import type { TextColumn } from '@facetry/formats';
import { atomicNumber, ELEMENT_SYMBOLS } from '@facetry/formats/atoms/elements.ts';
import type jsep from 'jsep';
import { AXES, columnNames, storedColumn, type Structure } from '../structure/structure.ts';
import { rowsWithin } from '../structure/within.ts';
import { refuse } from './expression-error.ts';
import { BINARY, COMPARISONS, FUNCTIONS, UNARY, type Operator } from './operators.ts';
import { parse, spanOf, type Syntax } from './parse.ts';
import * as terms from './terms.ts';

/** What the names in an expression stand for. Rows are in rising order. */
export interface Scope {
  structure: Structure;
  selected(): Uint32Array;
  /** Absent in a filter, which decides what is visible. */
  visible?(): Uint32Array | undefined;
}

type Term =
  | { fill: terms.Fill; single?: boolean }
  | { number: number }
  | { text: string }
  | { column: TextColumn };

function fail(node: jsep.Expression, reason: string): never {
  refuse(reason, ...spanOf(node));
}

function own<Value>(table: Record<string, Value>, key: string): Value | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

/** The name as a file would spell it, such as `c_stress[2]`. */
function nameOf(node: Syntax): string | undefined {
  if (node.type === 'Identifier') return node.name;
  if (node.type !== 'MemberExpression') return undefined;
  const [object, property] = [nameOf(node.object as Syntax), node.property as Syntax];
  if (property.type === 'Literal') return object && `${object}[${property.raw}]`;
  return object && !node.computed ? `${object}.${nameOf(property)}` : undefined;
}

class Compiler {
  readonly #scope: Scope;

  constructor(scope: Scope) {
    this.#scope = scope;
  }

  fill(node: jsep.Expression, term = this.#term(node)): terms.Fill {
    if ('fill' in term) return term.fill;
    if ('number' in term) return terms.constant(term.number);
    if ('column' in term && term.column.labels === ELEMENT_SYMBOLS) {
      return terms.numbers(term.column.codes);
    }
    fail(node, 'This is text, which can only be compared with == or !=');
  }

  #term(expression: jsep.Expression): Term {
    const node = expression as Syntax;
    const name = nameOf(node);
    if (name) return this.#named(node, name);
    if (node.type === 'Literal' && node.value !== null) {
      return typeof node.value === 'string' ? { text: node.value } : { number: Number(node.value) };
    }
    if (node.type === 'BinaryExpression') return { fill: this.#binary(node) };
    if (node.type === 'CallExpression') return this.#call(node);
    const operator = node.type === 'UnaryExpression' && own(UNARY, node.operator);
    if (!operator) fail(node, 'Only columns, numbers, text, operators and functions are allowed');
    const argument = this.#term(node.argument);
    if (node.operator === '-' && 'number' in argument) return { number: -argument.number };
    return { fill: terms.chain(this.fill(node.argument, argument), [[operator]]) };
  }

  #named(node: Syntax, name: string): Term {
    const { structure, selected, visible } = this.#scope;
    const column = storedColumn(structure, name);
    if (column && 'labels' in column) return { column };
    if (column) return { fill: terms.numbers(column), single: column instanceof Float32Array };
    const axis = AXES.indexOf(name);
    if (axis >= 0) {
      const origin = structure.origin[axis];
      return { fill: terms.coordinate(structure.positions, axis, origin), single: origin === 0 };
    }
    if (name === 'index') return { fill: terms.rowNumbers() };
    if (name === 'selected') return { fill: terms.membership(selected()) };
    if (name === 'visible' && visible) {
      const rows = visible();
      return rows ? { fill: terms.membership(rows) } : { number: 1 };
    }
    const known = columnNames(structure).slice(0, 30).join(', ');
    fail(node, `No column is named ${name}. Text goes in quotes; the columns are ${known}`);
  }

  #binary(last: jsep.BinaryExpression): terms.Fill {
    const steps: [Operator, terms.Fill][] = [];
    for (let node = last; ; node = node.left as jsep.BinaryExpression) {
      const symbol = node.operator.replace(/^([=!]=)=$/, '$1');
      const operator = own(BINARY, symbol);
      if (!operator) {
        const hint = symbol === '^' ? 'Write ** for a power' : `${symbol} is not an operator here`;
        refuse(hint, spanOf(node.left)[1], spanOf(node.right)[0]);
      }
      if (symbol in COMPARISONS) return terms.chain(this.#compare(node, symbol), steps.reverse());
      steps.push([operator, this.fill(node.right)]);
      if (node.left.type !== 'BinaryExpression') {
        return terms.chain(this.fill(node.left), steps.reverse());
      }
    }
  }

  #compare(node: jsep.BinaryExpression, symbol: string): terms.Fill {
    const { left, right } = node;
    if (left.type === 'BinaryExpression' && (left.operator as string) in COMPARISONS) {
      fail(node, 'Join comparisons with &&, as in 1 < x && x < 2');
    }
    const [a, b] = [this.#term(left), this.#term(right)];
    const equal = /^[=!]=$/.test(symbol) && (this.#equal(a, b, right) ?? this.#equal(b, a, left));
    if (equal) return symbol === '==' ? equal : terms.chain(equal, [[UNARY['!']]]);
    // A file's -3.2 was rounded to 32 bits, so the expression's must be too.
    const rounded = (term: Term, other: Term): Term =>
      'number' in term && 'single' in other && other.single
        ? { number: Math.fround(term.number) }
        : term;
    const first = this.fill(left, rounded(a, b));
    return terms.chain(first, [[COMPARISONS[symbol], this.fill(right, rounded(b, a))]]);
  }

  /** Compares a text column with another or with a constant; undefined for any other pair. */
  #equal(a: Term, b: Term, node: jsep.Expression): terms.Fill | undefined {
    if (!('column' in a) || 'fill' in b) return undefined;
    if ('column' in b) return terms.sameText(a.column, b.column);
    let wanted = 'text' in b ? b.text : String(b.number);
    if (a.column.labels === ELEMENT_SYMBOLS) {
      if ('number' in b) return undefined;
      const element = atomicNumber(wanted);
      if (element === 0 && wanted !== 'X') fail(node, `No element has the symbol "${wanted}"`);
      wanted = ELEMENT_SYMBOLS[element];
    }
    return terms.byLabel(a.column, (label) => +(label === wanted));
  }

  #call(node: jsep.CallExpression): Term {
    const name = nameOf(node.callee as Syntax) ?? '';
    const [first, second] = node.arguments;
    const [argument, count] = [first && this.#term(first), node.arguments.length];
    if (name === 'column') {
      if (count !== 1 || !('text' in argument)) fail(node, 'Write column("a name")');
      return this.#named(node, argument.text);
    }
    if (name === 'within') {
      if (count < 1 || count > 2 || !('number' in argument) || !(argument.number >= 0)) {
        fail(node, 'Write within(5) or within(5, a condition), with a distance in Å');
      }
      const { structure, selected } = this.#scope;
      const near = second ? terms.rowsWhere(this.fill(second), structure.count) : selected();
      return { fill: terms.numbers(rowsWithin(structure, near, argument.number)) };
    }
    const operator = own(FUNCTIONS, name);
    const known = [...Object.keys(FUNCTIONS), 'within', 'column'].join(', ');
    if (!operator) fail(node, `No function is named ${name}. The functions are ${known}`);
    if (count !== operator.length) {
      fail(node, `${name} takes ${operator.length === 1 ? 'one argument' : 'two arguments'}`);
    }
    if (name === 'missing' && 'column' in argument) {
      return { fill: terms.byLabel(argument.column, (label) => +!label) };
    }
    const operand = second && this.fill(second);
    return { fill: terms.chain(this.fill(first, argument), [[operator, operand]]) };
  }
}

/** Throws an `ExpressionError` that marks the place of any fault. */
export function compile(text: string, scope: Scope): terms.Fill {
  return new Compiler(scope).fill(parse(text));
}
