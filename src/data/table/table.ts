import { type Block, type Cells, lineOf, type NumberedRecord } from './file/grid.ts';
import type { ColumnKind } from './read/kinds.ts';
import type { Layout } from './read/layout.ts';
import type { DecimalMark, Pauser, Separator } from './source.ts';

/** What the file does not settle. `columns` are those that the answer affects. */
export type Question =
  | { about: 'separator'; text: string; separator: Separator }
  | { about: 'header'; line: number; text: string }
  | { about: 'decimal'; line: number; text: string; columns: number[] }
  | { about: 'sentinel'; value: number; count: number; columns: number[] };

export interface Column {
  /** Unique within the table. */
  name: string;
  kind: ColumnKind;
  /** One per row; NaN where the cell is not a number. */
  values: Float64Array;
  /** One per row: MISSING, TEXT or WHOLE. */
  forms: Uint8Array;
  /** How many values are not NaN. */
  numbers: number;
  decimal: DecimalMark;
  /** Whether any number carries thousands separators, a unit or the like. */
  decorated: boolean;
  /** The numbers that were taken to mean "missing". */
  markers: number[];
}

/** Where a table's rows are in its file. */
export interface Rows {
  blocks: Block[];
  /** The index of each row's record. Titles, the header and blank rows are records but not rows. */
  records: Int32Array;
}

export interface Table extends Rows {
  /** Null for a workbook. */
  separator: Separator | null;
  sheet: string | null;
  decimal: DecimalMark;
  layout: Layout;
  head: NumberedRecord[];
  columns: Column[];
  questions: Question[];
  /** Whether the last row is a total, which is not a point. */
  endsWithTotal: boolean;
  /** Rows with fewer cells than the header, whose last cells were taken as blank. */
  short: { count: number; line: number } | null;
}

export function rowAt({ blocks, records }: Rows, row: number): { line: number; cells: Cells } {
  const block = blocks.findLast(({ firstRecord }) => firstRecord <= records[row]) ?? blocks[0];
  const all = block.records();
  const index = records[row] - block.firstRecord;
  return { line: lineOf(block, all, index), cells: all[index] };
}

/** Every row's cells in order, a block at a time, with the number of the block's first row. */
export async function* rowBatches({ blocks, records }: Rows, job: Pauser): AsyncGenerator<[Cells[], number]> {
  let row = 0;
  for (const block of blocks) {
    const all = block.records();
    const first = row;
    const rows: Cells[] = [];
    while (records[row] < block.firstRecord + all.length) rows.push(all[records[row++] - block.firstRecord]);
    if (rows.length > 0) yield [rows, first];
    await job.pause(row / records.length);
  }
}
