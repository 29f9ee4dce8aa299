import { useMemo } from 'react';
import { usePanelOptions } from './panels-provider.tsx';

/** To `digits` significant digits, but far from the origin still to two decimals. */
export function rounded(value: number, digits = 4): number {
  const far = Math.abs(value) >= 10 ** (digits - 2);
  // Adding 0 turns −0 into 0.
  return Number(far ? value.toFixed(2) : value.toPrecision(digits)) + 0;
}

/** The significant digits that tell the ends of a range, and its middle, apart. */
export function digitsToTell(low: number, high: number): number {
  const narrowness = Math.max(Math.abs(low), Math.abs(high)) / Math.abs(high - low);
  return narrowness > 1 && low !== high ? Math.min(3 + Math.floor(Math.log10(narrowness)), 6) : 3;
}

/** Zero for what single precision cannot tell from it, beside a quantity of this size. */
export function withoutNoise(value: number, size: number): number {
  return Math.abs(value) < 1e-6 * size ? 0 : value;
}

/** The power of ten that cuts `span` into 100 to 1,000 steps. */
export function stepFor(span: number): number {
  return Number(`1e${Math.floor(Math.log10(span || 1)) - 2}`);
}

/** Prints numbers for the locale, with an exponent where they would be long. */
export function useNumberFormat(digits?: number): (value: number) => string {
  const { locale } = usePanelOptions();
  return useMemo(() => {
    const plain = new Intl.NumberFormat(locale, { maximumFractionDigits: 8 });
    const scientific = new Intl.NumberFormat(locale, { notation: 'scientific' });
    return (value) => {
      const size = Math.abs(value);
      return (size > 0 && size < 1e-4) || size >= 1e12
        ? scientific.format(value)
        : plain.format(rounded(value, digits));
    };
  }, [locale, digits]);
}

/** Prints a value from a file, to the digits that single precision keeps. */
export function useValueFormat(): (value: number | string) => string {
  const number = useNumberFormat(6);
  // Whole numbers are mostly ids, which read and paste better without separators.
  return (value) =>
    typeof value === 'string' || Number.isInteger(value) ? String(value) : number(value);
}
