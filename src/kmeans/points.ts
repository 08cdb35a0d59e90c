import { describe, KMeansError, positiveInteger } from './errors.ts';

export type Values = Float32Array | Float64Array;
export type Rows = readonly ArrayLike<number>[];

/** Points stored row after row: coordinate `d` of point `i` is `values[i * dimensions + d]`. */
export interface Points {
  readonly values: Values;
  readonly count: number;
  readonly dimensions: number;
}

/** Below this, any sum of squares that fits in memory stays finite. */
const LARGEST_VALUE = 1e140;

/** Checks rows or a flat array. A flat array is used in place; `name` is what errors call the input. */
export function toPoints(input: Rows | Values, dimensions?: number, name = 'the points'): Points {
  if (Array.isArray(input)) return fromRows(input, dimensions, name);
  if (isValues(input)) return fromFlat(input, positiveInteger('dimensions', dimensions), name);
  throw new KMeansError('notPoints', { value: describe(input) });
}

export function toRows(flat: ArrayLike<number>, dimensions: number): number[][] {
  const rows: number[][] = [];
  for (let offset = 0; offset < flat.length; offset += dimensions) {
    const row: number[] = [];
    for (let d = 0; d < dimensions; d++) row.push(flat[offset + d]);
    rows.push(row);
  }
  return rows;
}

/** The given rows of a flat array, copied in the given order. */
export function gatherRows(values: Values, dimensions: number, rows: ArrayLike<number>): Float64Array {
  const gathered = new Float64Array(rows.length * dimensions);
  for (let i = 0; i < rows.length; i++) {
    for (let d = 0; d < dimensions; d++) gathered[i * dimensions + d] = values[rows[i] * dimensions + d];
  }
  return gathered;
}

/** The lowest and highest value of each dimension. */
export function boundingBox(values: Values, dimensions: number): { low: number[]; high: number[] } {
  const box = { low: [] as number[], high: [] as number[] };
  for (let d = 0; d < dimensions; d++) {
    let low = Infinity;
    let high = -Infinity;
    for (let i = d; i < values.length; i += dimensions) {
      const value = values[i];
      if (value < low) low = value;
      if (value > high) high = value;
    }
    box.low.push(low);
    box.high.push(high);
  }
  return box;
}

/** Goes by the tag, because `instanceof` fails for an array from another frame or context. */
function isValues(input: unknown): input is Values {
  return ArrayBuffer.isView(input) && /^Float(32|64)Array$/.test((input as Values)[Symbol.toStringTag]);
}

function fromFlat(values: Values, dimensions: number, name: string): Points {
  if (values.length % dimensions !== 0) {
    throw new KMeansError('flatLength', { length: values.length, dimensions });
  }
  for (let i = 0; i < values.length; i++) {
    if (!(Math.abs(values[i]) <= LARGEST_VALUE)) {
      throw badValue(values[i], Math.floor(i / dimensions), i % dimensions, name);
    }
  }
  return { values, count: values.length / dimensions, dimensions };
}

function fromRows(rows: Rows, expected: number | undefined, name: string): Points {
  const count = rows.length;
  const dimensions = expected ?? (count > 0 ? rowAt(rows, 0, name).length : 0);
  const values = new Float64Array(count * dimensions);
  for (let row = 0; row < count; row++) {
    const point = rowAt(rows, row, name);
    if (point.length !== dimensions) {
      throw new KMeansError('raggedRow', { name, row, length: point.length, dimensions });
    }
    for (let column = 0; column < dimensions; column++) {
      const value = point[column];
      if (typeof value !== 'number' || !(Math.abs(value) <= LARGEST_VALUE)) {
        throw badValue(value, row, column, name);
      }
      values[row * dimensions + column] = value;
    }
  }
  return { values, count, dimensions };
}

function rowAt(rows: Rows, row: number, name: string): ArrayLike<number> {
  const point = rows[row];
  if (Array.isArray(point) || ArrayBuffer.isView(point)) return point;
  throw new KMeansError('notRow', { name, row, value: describe(point) });
}

function badValue(value: unknown, row: number, column: number, name: string): KMeansError {
  const params = { name, row, column, value: describe(value) };
  return Number.isFinite(value)
    ? new KMeansError('tooLarge', { ...params, limit: LARGEST_VALUE })
    : new KMeansError('notFinite', params);
}
