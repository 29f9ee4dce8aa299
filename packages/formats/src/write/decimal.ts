const [MINUS, POINT, ZERO] = [0x2d, 0x2e, 0x30];

/** No number takes more bytes. */
export const MOST_BYTES = 32;

/** Each of these writes ASCII at `at`, and returns where it ends. */
export function writeAscii(bytes: Uint8Array, at: number, text: string): number {
  for (let i = 0; i < text.length; i++) bytes[at + i] = text.charCodeAt(i);
  return at + text.length;
}

function digitsOf(whole: number): number {
  let digits = 1;
  for (let limit = 10; limit <= whole; limit *= 10) digits++;
  return digits;
}

/** Of a whole number below 2³¹, with leading zeros. */
function writeDigits(bytes: Uint8Array, at: number, whole: number, digits: number): number {
  const end = at + digits;
  for (let place = end - 1, rest = whole | 0; place >= at; place--) {
    const tens = (rest / 10) | 0;
    bytes[place] = ZERO + rest - 10 * tens;
    rest = tens;
  }
  return end;
}

/** As `String` would, without making a string for the usual case. */
export function writeNumber(bytes: Uint8Array, at: number, value: number): number {
  const plain = value >= 0 && (value | 0) === value;
  return plain
    ? writeDigits(bytes, at, value, digitsOf(value))
    : writeAscii(bytes, at, String(value));
}

/** With six decimals, likewise. */
export function writeFixed(bytes: Uint8Array, start: number, value: number): number {
  if (!(Math.abs(value) < 1e9)) return writeAscii(bytes, start, value.toFixed(6));
  const millionths = Math.floor(Math.abs(value) * 1e6 + 0.5);
  const whole = Math.floor(millionths / 1e6);
  // A digit takes its place where the value is not negative.
  bytes[start] = MINUS;
  const at = writeDigits(bytes, start + +(value < 0), whole, digitsOf(whole));
  bytes[at] = POINT;
  return writeDigits(bytes, at + 1, millionths - 1e6 * whole, 6);
}
