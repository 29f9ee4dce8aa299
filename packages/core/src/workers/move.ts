const moving = new WeakMap<object, Transferable[]>();

/**
 * Marks a call's argument or result so that every typed array and port in it moves to the other thread
 * instead of being copied. The arrays are left empty here, so they must be ours and no longer needed.
 */
export function move<Value extends object>(value: Value): Value {
  const found = new Set<Transferable>();
  const visit = (part: unknown): void => {
    if (part instanceof ArrayBuffer || part instanceof MessagePort) found.add(part);
    else if (ArrayBuffer.isView(part)) visit(part.buffer);
    else if (typeof part === 'object' && part !== null) Object.values(part).forEach(visit);
  };
  visit(value);
  moving.set(value, [...found]);
  return value;
}

/** What `move` has marked in these values. */
export function movedIn(values: unknown[]): Transferable[] {
  return values.flatMap((value) => moving.get(value as object) ?? []);
}
