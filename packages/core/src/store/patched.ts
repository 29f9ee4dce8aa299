/** Fields that are `undefined` count as not given. */
export function patched<T extends object>(value: T, patch: Partial<T> = {}): T {
  const given = Object.entries(patch).filter(([, field]) => field !== undefined);
  return { ...value, ...Object.fromEntries(given) };
}
