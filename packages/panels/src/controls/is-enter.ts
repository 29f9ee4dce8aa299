import type { KeyboardEvent } from 'react';

/** Takes a press of Enter for a box, so that it does not submit a form around the panel. */
export function isEnter(event: KeyboardEvent): boolean {
  if (event.key !== 'Enter' || event.nativeEvent.isComposing) return false;
  event.preventDefault();
  return true;
}
