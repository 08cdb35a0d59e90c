import type { ColumnKind } from './read/kinds.ts';
import { tableSteps } from './read/read.ts';
import type { ReadOptions } from './source.ts';
import { atOnce } from './steps.ts';
import type { Table } from './table.ts';

export interface PastedRow {
  line: number;
  cells: string[];
  /** What each cell was read as; NaN if not as a number. */
  values: number[];
}

export interface PastedTable extends Pick<Table, 'separator' | 'decimal' | 'questions'> {
  /** The column names as written, or null without a header. */
  header: string[] | null;
  /** 0 without a header. */
  headerLine: number;
  kinds: ColumnKind[];
  /** Every row below the header, with one cell per column. */
  rows: PastedRow[];
}

/** Reads a short text as a file would be read, at once. Throws a ProblemError if its cells cannot be placed. */
export function readPasted(text: string, options: ReadOptions = {}): PastedTable {
  const table = atOnce(tableSteps({ pieces: [text] }, options));
  const { separator, decimal, questions, layout, columns, blocks, records } = table;
  const rows: PastedRow[] = [];
  for (const block of blocks) {
    let line = block.firstLine;
    for (const [i, cells] of block.records().entries()) {
      const row = rows.length;
      if (records[row] === block.firstRecord + i) {
        rows.push({
          line,
          cells: columns.map((_, column) => `${cells[column] ?? ''}`.trim()),
          values: columns.map(({ values }) => values[row]),
        });
      }
      line += block.height(cells);
    }
  }
  return {
    ...{ separator, decimal, questions, rows },
    header: layout.header && layout.headings.map((heading) => heading.trim()),
    headerLine: layout.header?.line ?? 0,
    kinds: columns.map(({ kind }) => kind),
  };
}
