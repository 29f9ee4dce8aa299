/** A length, area (`power` 2), volume (3) or angle as text, with its unit where that is known. */
export function formatQuantity(
  value: number,
  unit?: string,
  power: 1 | 2 | 3 = 1,
  locale?: string,
): string {
  if (unit === '°') return `${value.toLocaleString(locale, { maximumFractionDigits: 1 })}°`;
  const digits =
    Math.abs(value) >= 100 ? { maximumFractionDigits: 2 } : { maximumSignificantDigits: 4 };
  const number = value.toLocaleString(locale, digits);
  return unit ? `${number} ${unit}${['', '²', '³'][power - 1]}` : number;
}
