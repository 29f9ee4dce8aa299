/**
 * Reads serial and residue numbers that have outgrown their columns. Writers go on in hybrid-36
 * (A0000 follows 99999), in hexadecimal (186a0 follows 99999), or with asterisks, which give NaN.
 */
export class Counter {
  /** Once this is set, even plain digits are hexadecimal. */
  hexadecimal = false;
  private readonly width: number;

  constructor(width: number) {
    this.width = width;
  }

  read(field: string): number {
    const text = field.trim();
    const { width } = this;
    if (text.length === width && /^\d[\da-f]*$/i.test(text)) {
      this.hexadecimal ||= /[a-f]/i.test(text);
      const value = parseInt(text, 16);
      if (this.hexadecimal && value >= 10 ** width) return value;
    }
    if (/^-?\d+$/.test(text)) return Number(text);
    if (text.length !== width || !/^([A-Z][A-Z\d]*|[a-z][a-z\d]*)$/.test(text)) return NaN;
    const place = 36 ** (width - 1);
    return parseInt(text, 36) + (text < 'a' ? -10 : 16) * place + 10 ** width;
  }
}
