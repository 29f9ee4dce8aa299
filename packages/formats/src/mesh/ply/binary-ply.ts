import { checkLimit, LIMITS } from '../../io/limits.ts';
import type { RecordReader } from '../../io/records.ts';
import { ReadError } from '../../read-error.ts';
import { describeBadCorner } from '../polygons.ts';
import { copyBits, copyCorners, readUnsigned } from './copy-run.ts';
import { isFloat } from './ply-header.ts';
import type { PlyColumn, PlyTable } from './ply-table.ts';

/**
 * Fills a table from binary rows. Rows whose lists are equally long have one layout, so each run
 * of them is copied a column at a time, as bits.
 */
export class BinaryTable {
  private readonly records: RecordReader;
  private readonly table: PlyTable;
  private readonly little: boolean;
  private readonly file: string;
  /** For each column of the current run, where its values start in a row and how many there are. */
  private readonly starts: number[];
  private readonly sizes: number[];
  /** Each column's array as raw words, kept until the array grows. */
  private readonly words: (Uint8Array | Uint16Array | Int32Array | undefined)[] = [];
  private done = 0;
  /** How far to look for a run's end; an early list may match long after a later one changes. */
  private reach = 4096;

  constructor(records: RecordReader, table: PlyTable, little: boolean, file: string) {
    this.records = records;
    this.table = table;
    this.little = little;
    this.file = file;
    this.starts = table.columns.map(() => 0);
    this.sizes = table.columns.map(() => 1);
  }

  async read(): Promise<void> {
    const { records, table, file } = this;
    if (table.columns.some(({ polygons, type }) => polygons && isFloat(type))) {
      throw new ReadError('malformed', 'the corners of faces must have an integer type', { file });
    }
    for (let needed = this.readRuns(); needed > 0; needed = this.readRuns()) {
      const place = { file, byte: records.offset };
      if (!(await records.need(Math.min(needed, LIMITS.lineBytes)))) {
        throw new ReadError(
          'truncated',
          `the file ends after ${this.done} of ${table.count} ${table.what}`,
          place,
        );
      }
      checkLimit(needed, LIMITS.lineBytes, 'bytes in one row', place);
    }
  }

  /** Reads the rows at hand, and gives how many bytes the next one needs, or 0 at the end. */
  private readRuns(): number {
    const { records, table } = this;
    while (this.done < table.count) {
      const stride = this.layOut();
      if (stride > records.available) return stride;
      const rows = this.runLength(stride);
      for (let i = 0; i < table.columns.length; i++) this.copy(i, stride, rows);
      records.pos += rows * stride;
      this.done += rows;
    }
    return 0;
  }

  /** Measures the next row. Where its list lengths are not all at hand, it gives a lower bound. */
  private layOut(): number {
    const { records, table } = this;
    let length = 0;
    for (let i = 0; i < table.columns.length; i++) {
      const { type, countType } = table.columns[i];
      if (countType) {
        const width = countType.BYTES_PER_ELEMENT;
        if (length + width > records.available) return length + width;
        this.sizes[i] = readUnsigned(records.view, records.pos + length, width, this.little);
        length += width;
      }
      this.starts[i] = length;
      length += this.sizes[i] * type.BYTES_PER_ELEMENT;
    }
    return length;
  }

  private runLength(stride: number): number {
    const { records, table, little } = this;
    const { view } = records;
    let rows = Math.min(
      table.count - this.done,
      Math.floor(records.available / stride),
      this.reach,
    );
    for (let i = 0; i < table.columns.length; i++) {
      const width = table.columns[i].countType?.BYTES_PER_ELEMENT;
      if (!width) continue;
      const size = this.sizes[i];
      const first = records.pos + this.starts[i] - width;
      let row = 1;
      while (row < rows && readUnsigned(view, first + row * stride, width, little) === size) row++;
      rows = row;
    }
    this.reach = Math.min(2 * rows + 2, 4096);
    return rows;
  }

  private copy(index: number, stride: number, rows: number): void {
    const { records, little } = this;
    const column = this.table.columns[index];
    const { values, type, polygons } = column;
    const size = this.sizes[index];
    const run = {
      view: records.view,
      from: records.pos + this.starts[index],
      stride,
      rows,
      size,
      little,
    };
    const array = values.reserve(rows * size);
    const width = type.BYTES_PER_ELEMENT;
    if (polygons) {
      const row = copyCorners(
        run,
        width,
        polygons.corners.array,
        values.length,
        this.table.vertices,
      );
      if (row < rows) this.failCorner(column, row * size, size, records.offset + row * stride);
    } else {
      const Words = width === 1 ? Uint8Array : width === 2 ? Uint16Array : Int32Array;
      let words = this.words[index];
      if (words?.length !== array.byteLength / Words.BYTES_PER_ELEMENT) {
        words = this.words[index] = new Words(array.buffer as ArrayBuffer);
      }
      copyBits(run, width, words, values.length);
    }
    values.length += rows * size;
    if (column.countType) column.sizes.add(size, rows);
  }

  private failCorner({ values }: PlyColumn, at: number, size: number, byte: number): never {
    const corners = Int32Array.from(values.array.subarray(values.length + at).subarray(0, size));
    const reason = describeBadCorner(corners, this.table.vertices);
    throw new ReadError('malformed', reason, { file: this.file, byte });
  }
}
