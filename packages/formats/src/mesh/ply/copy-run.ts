/** One column of a run of rows: `size` values in each, the first at `from`. */
export interface Run {
  view: DataView;
  from: number;
  stride: number;
  rows: number;
  size: number;
  little: boolean;
}

export function readUnsigned(view: DataView, at: number, width: number, little: boolean): number {
  if (width === 1) return view.getUint8(at);
  return width === 2 ? view.getUint16(at, little) : view.getUint32(at, little);
}

/** Gives the row of the first corner that is not below `vertices`, or the count of rows. */
export function copyCorners(
  run: Run,
  width: number,
  out: Uint32Array,
  at: number,
  vertices: number,
): number {
  const { view, stride, rows, size, little } = run;
  if (width === 4 && size === 3 && little)
    return copyTriangles(view, run.from, stride, rows, out, at, vertices);
  for (let row = 0, { from } = run; row < rows; row++, from += stride) {
    for (let k = 0; k < size; k++) {
      const vertex = readUnsigned(view, from + k * width, width, little);
      out[at++] = vertex;
      if (vertex >= vertices) return row;
    }
  }
  return rows;
}

/** The same for what nearly every file has, in a loop with nothing left to decide. */
function copyTriangles(
  view: DataView,
  from: number,
  stride: number,
  rows: number,
  out: Uint32Array,
  at: number,
  vertices: number,
): number {
  for (let row = 0; row < rows; row++, from += stride, at += 3) {
    const a = (out[at] = view.getInt32(from, true));
    const b = (out[at + 1] = view.getInt32(from + 4, true));
    const c = (out[at + 2] = view.getInt32(from + 8, true));
    if ((a | b | c) < 0 || a >= vertices || b >= vertices || c >= vertices) return row;
  }
  return rows;
}

export function copyBits(
  run: Run,
  width: number,
  out: Uint8Array | Uint16Array | Int32Array,
  at: number,
): void {
  const { view, stride, rows, size, little } = run;
  const low = little ? 0 : 4;
  for (let k = 0; k < size; k++) {
    let from = run.from + k * width;
    const end = at + rows * size;
    for (let to = at + k; to < end; to += size, from += stride) {
      if (width === 4) out[to] = view.getInt32(from, little);
      else if (width === 1) out[to] = view.getUint8(from);
      else if (width === 2) out[to] = view.getUint16(from, little);
      else {
        out[2 * to] = view.getInt32(from + low, little);
        out[2 * to + 1] = view.getInt32(from + 4 - low, little);
      }
    }
  }
}
