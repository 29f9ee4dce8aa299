/** Returns the value, or throws if it is none of the choices. */
export function checkChoice<Choice>(
  what: string,
  value: Choice,
  choices: readonly Choice[],
): Choice {
  if (choices.includes(value)) return value;
  const [given, ...allowed] = [value, ...choices].map((it) => JSON.stringify(it));
  throw new RangeError(`${what} must be one of ${allowed.join(', ')}, not ${given}.`);
}
