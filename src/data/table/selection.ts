import type { RawData } from '../dataset.ts';
import { tableProblem } from './problems.ts';
import { TEXT } from './read/numbers.ts';
import type { RowChoices } from './source.ts';
import type { Table } from './table.ts';

/** The chosen columns of the rows that have a number in each of them. */
export interface UsedCells {
  /** The columns' positions in the table. */
  columns: number[];
  /** The row of each point. */
  rows: Int32Array;
}

/** The rows that one column keeps out. */
export interface Gap {
  column: number;
  missing: number;
  /** Cells with text in them, and the row of the first. */
  stray: number;
  firstStray: number;
}

export function selectRows(table: Table, chosen: number[] | null, choices: RowChoices = {}): UsedCells {
  const columns = [...table.columns.keys()].filter((column) =>
    chosen ? chosen.includes(column) : table.columns[column].kind === 'number',
  );
  const count = table.records.length;
  const incomplete = new Uint8Array(count);
  if (table.endsWithTotal) incomplete[count - 1] = 1;
  for (const [row, clustered] of Object.entries(choices)) incomplete[Number(row)] = clustered ? 0 : 1;
  for (const { forms, numbers } of columns.map((column) => table.columns[column])) {
    if (numbers === forms.length) continue;
    for (let row = 0; row < count; row++) if (forms[row] <= TEXT) incomplete[row] = 1;
  }
  const rows = new Int32Array(count);
  let used = 0;
  for (let row = 0; row < count; row++) if (!incomplete[row]) rows[used++] = row;
  return { columns, rows: rows.subarray(0, used) };
}

export function gapsIn(table: Table, { columns }: UsedCells): Gap[] {
  return columns.flatMap((column) => {
    const { forms, numbers } = table.columns[column];
    if (numbers === forms.length) return [];
    const stray = forms.reduce((count, form) => count + (form === TEXT ? 1 : 0), 0);
    return [{ column, missing: forms.length - numbers - stray, stray, firstStray: forms.indexOf(TEXT) }];
  });
}

export function checkUsable({ columns, rows }: UsedCells): void {
  if (columns.length === 0) throw tableProblem('table-no-columns');
  if (rows.length === 0) throw tableProblem('table-no-complete-rows');
}

export function pointsOf(table: Table, selection: UsedCells): RawData {
  checkUsable(selection);
  const { rows } = selection;
  const columns = selection.columns.map((column) => table.columns[column]);
  const dimensions = columns.length;
  const values = new Float64Array(rows.length * dimensions);
  // A few hundred rows at a time, so that the part being written stays in the cache.
  for (let from = 0; from < rows.length; from += 256) {
    const to = Math.min(from + 256, rows.length);
    for (let d = 0; d < dimensions; d++) {
      const source = columns[d].values;
      for (let point = from; point < to; point++) values[point * dimensions + d] = source[rows[point]];
    }
  }
  return {
    points: { values, count: rows.length, dimensions },
    columns: columns.map(({ name }) => name),
    rows,
  };
}
