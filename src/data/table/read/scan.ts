import type { Pausable } from '../../pauses.ts';
import { type Block, type Cells, filledWidth, type Grid, isFiller, lineOf } from '../file/grid.ts';
import { tableProblem } from '../problems.ts';
import { type Separator, TABLE_LIMITS } from '../source.ts';
import type { RowIndex, Table } from '../table.ts';
import { type SummaryLabel, startsNote, summaryNamed } from './asides.ts';
import { ColumnCells } from './cells.ts';
import { isComment } from './comments.ts';
import type { Layout } from './layout.ts';
import { isNumber } from './numbers.ts';

export interface Scan extends RowIndex, Pick<Table, 'short' | 'comments'> {
  cells: ColumnCells[];
  labels: SummaryLabel[];
  /** The rows that start as a note does. */
  notes: number[];
}

/** The first heading of Eurostat's downloads, as in `unit,geo\TIME_PERIOD`. */
const EUROSTAT_CORNER = /\\time(?:_period)?\s*$/i;

/** The one pass over every cell. */
export function* scan(
  grid: Grid,
  layout: Layout,
  separator: Separator | null,
  marker?: string,
): Pausable<Scan> {
  const width = layout.headings.length;
  const needed = layout.header ? filledWidth(layout.headings) : width;
  const capacity = Math.min(grid.mostRows, TABLE_LIMITS.rows, Math.floor(TABLE_LIMITS.cells / width));
  const spaced = separator === 'space';
  /** Whether a blank cell leaves no trace, so that a short row may lack any of its cells. */
  const gapless = spaced || separator === 'tabs' || grid.format === 'arff';
  const flagged = EUROSTAT_CORNER.test(layout.headings[0]);
  const cells = layout.headings.map(() => new ColumnCells(capacity, marker, flagged));
  const records = new Int32Array(capacity);
  const found: Omit<Scan, 'records'> = {
    blocks: [],
    cells,
    labels: [],
    notes: [],
    short: null,
    comments: null,
  };
  let row = 0;

  function isRemark(record: Cells): boolean {
    if (grid.format !== 'delimited') return false;
    const unfit = spaced ? record.length !== width : record.length > width;
    if (isComment(record, width, spaced)) return true;
    // Below rows of numbers, a line of words alone has no value that could be misplaced.
    const isProse = (): boolean => !record.some(isNumber) && cells.some(({ mostlyNumbers }) => mostlyNumbers);
    return unfit && (startsNote(`${record[0]}`) || (filledWidth(record) > width && isProse()));
  }

  function checkWidth(record: Cells, line: () => number): void {
    const length = record.length > width ? filledWidth(record) : record.length;
    // A cell too many, or one too few between spaces, moves the others under the wrong names.
    if (length > width || (gapless && record.some(isNumber)))
      throw tableProblem('table-ragged', { line: line(), expected: width, found: length });
    if (record.length >= needed || grid.format === 'workbook') return;
    found.short ??= { count: 0, line: line() };
    found.short.count++;
  }

  function addRow(record: Cells): void {
    if (row === TABLE_LIMITS.rows) throw tableProblem('table-too-many-rows', { limit: TABLE_LIMITS.rows });
    if (row === capacity) throw tableProblem('table-too-many-cells', { limit: TABLE_LIMITS.cells });
    const filled = Math.min(width, record.length);
    let texts = 0;
    for (let column = 0; column < filled; column++) {
      // A row's label stands among its first words.
      if (!cells[column].add(row, record[column]) || ++texts > 3) continue;
      const text = `${record[column]}`;
      const summary = summaryNamed(text);
      if (column === 0 && startsNote(text)) found.notes.push(row);
      else if (summary >= 0) found.labels.push({ row, column, summary });
    }
  }

  function addBlock(block: Block, all: Cells[]): void {
    for (let index = Math.max(0, layout.start - block.firstRecord); index < all.length; index++) {
      const record = all[index];
      if (!startsPlainly(record) || record.length !== width) {
        if (isFiller(record)) continue;
        if (isRemark(record)) {
          found.comments ??= { count: 0, line: lineOf(block, all, index) };
          found.comments.count++;
          continue;
        }
        if (record.length !== width) checkWidth(record, () => lineOf(block, all, index));
      }
      addRow(record);
      records[row++] = block.firstRecord + index;
    }
  }

  for (const [block, all] of grid.blocks()) {
    found.blocks.push(block);
    addBlock(block, all);
    yield row / (capacity + 1);
  }
  if (row === 0) throw tableProblem('table-no-rows', { line: layout.header?.line ?? 1 });
  return { ...found, records: records.subarray(0, row) };
}

/** With a digit or a letter, as nearly every row does. That is neither filler nor a comment. */
function startsPlainly([first]: Cells): boolean {
  if (typeof first !== 'string') return first !== undefined;
  const code = first.charCodeAt(0);
  return (code >= 48 && code <= 57) || (code >= 65 && code <= 90) || (code >= 97 && code <= 122);
}
