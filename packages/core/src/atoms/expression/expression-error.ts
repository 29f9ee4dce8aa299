import type { ExpressionProblem } from '../atom-settings.ts';

/** An expression was refused. `start` and `end` mark the place, in characters from 0. */
export class ExpressionError extends Error implements ExpressionProblem {
  override readonly name = 'ExpressionError';
  readonly start: number;
  readonly end: number;

  constructor({ message, start, end }: ExpressionProblem) {
    super(message);
    this.start = start;
    this.end = end;
  }

  /** Plain data, which can cross to another thread and go in the store. */
  get problem(): ExpressionProblem {
    return { message: this.message, start: this.start, end: this.end };
  }
}

export function refuse(reason: string, start: number, end: number): never {
  throw new ExpressionError({ message: `${reason} (at character ${start + 1})`, start, end });
}
