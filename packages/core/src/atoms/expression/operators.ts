/** Rows evaluated at a time: few enough to stay in the cache, and enough to hide a call's cost. */
export const BLOCK = 2048;

/** Works on a block in place: `a` takes the result. */
export type Operator = (a: Float64Array, b: Float64Array) => void;

// Each has a loop of its own, because one loop that called them in turn would inline none.
// prettier-ignore
export const COMPARISONS: Record<string, Operator> = {
  '==': (a, b) => { for (let i = 0; i < BLOCK; i++) a[i] = +(a[i] === b[i]); },
  '!=': (a, b) => { for (let i = 0; i < BLOCK; i++) a[i] = +(a[i] !== b[i]); },
  '<': (a, b) => { for (let i = 0; i < BLOCK; i++) a[i] = +(a[i] < b[i]); },
  '<=': (a, b) => { for (let i = 0; i < BLOCK; i++) a[i] = +(a[i] <= b[i]); },
  '>': (a, b) => { for (let i = 0; i < BLOCK; i++) a[i] = +(a[i] > b[i]); },
  '>=': (a, b) => { for (let i = 0; i < BLOCK; i++) a[i] = +(a[i] >= b[i]); },
};

/** Zero and NaN are false. */
export function truth(value: number): number {
  return +(Math.abs(value) > 0);
}

// prettier-ignore
export const BINARY: Record<string, Operator> = {
  ...COMPARISONS,
  '&&': (a, b) => { for (let i = 0; i < BLOCK; i++) a[i] = truth(a[i]) & truth(b[i]); },
  '||': (a, b) => { for (let i = 0; i < BLOCK; i++) a[i] = truth(a[i]) | truth(b[i]); },
  '+': (a, b) => { for (let i = 0; i < BLOCK; i++) a[i] += b[i]; },
  '-': (a, b) => { for (let i = 0; i < BLOCK; i++) a[i] -= b[i]; },
  '*': (a, b) => { for (let i = 0; i < BLOCK; i++) a[i] *= b[i]; },
  '/': (a, b) => { for (let i = 0; i < BLOCK; i++) a[i] /= b[i]; },
  '%': (a, b) => { for (let i = 0; i < BLOCK; i++) a[i] %= b[i]; },
  '**': (a, b) => { for (let i = 0; i < BLOCK; i++) a[i] **= b[i]; },
};

// prettier-ignore
export const UNARY: Record<string, Operator> = {
  '!': (a) => { for (let i = 0; i < BLOCK; i++) a[i] = 1 - truth(a[i]); },
  '-': (a) => { for (let i = 0; i < BLOCK; i++) a[i] = -a[i]; },
  '+': () => {},
};

/** Each takes as many arguments as it declares. */
// prettier-ignore
export const FUNCTIONS: Record<string, Operator> = {
  abs: (a) => { for (let i = 0; i < BLOCK; i++) a[i] = Math.abs(a[i]); },
  sqrt: (a) => { for (let i = 0; i < BLOCK; i++) a[i] = Math.sqrt(a[i]); },
  floor: (a) => { for (let i = 0; i < BLOCK; i++) a[i] = Math.floor(a[i]); },
  missing: (a) => { for (let i = 0; i < BLOCK; i++) a[i] = +Number.isNaN(a[i]); },
  min: (a, b) => { for (let i = 0; i < BLOCK; i++) a[i] = Math.min(a[i], b[i]); },
  max: (a, b) => { for (let i = 0; i < BLOCK; i++) a[i] = Math.max(a[i], b[i]); },
};
