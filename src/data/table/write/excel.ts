import type { Pauser } from '../../pauses.ts';
import type { Cell, Cells } from '../file/grid.ts';
import { tableProblem } from '../problems.ts';
import { NumberReader, WHOLE } from '../read/numbers.ts';
import { type Column, rowAt, rowBatches } from '../table.ts';
import { headingsOf, type Labelled } from './labelled.ts';
import { writeXlsx } from './xlsx.ts';

/** Excel's own limits. */
const MOST_ROWS = 1_048_575;
const LONGEST_CELL = 32_767;
const LONGEST_SHEET_NAME = 31;
/** Beyond 15 digits, it turns the end of a whole number into zeros. */
const INEXACT_FROM = 1e15;

/** A cell of a text file as a number, where that loses nothing: no leading zero, no digit, no unit. */
function typed(text: string, value: number, { kind }: Column, reader: NumberReader): Cell {
  if (kind === 'text' || reader.read(text) < WHOLE || reader.padded || reader.unit) return text;
  if (Math.abs(reader.value) >= INEXACT_FROM && !/e/i.test(text)) return text;
  // An ID such as 1E5 or 1.10 is no amount, and a marker for "missing" has no value.
  if (kind === 'id' || Number.isNaN(value)) return `${reader.value}` === text ? reader.value : text;
  return value;
}

async function* sheetRows(labelled: Labelled, job: Pauser): AsyncGenerator<Cells[]> {
  const { table, added } = labelled;
  const fromText = table.grid.format !== 'workbook';
  const reader = new NumberReader();
  let point = 0;
  for await (const [batch, first] of rowBatches(table, job)) {
    const rows = batch.map((cells, i) => {
      const row = first + i;
      const written = table.columns.map((column, at) => {
        const cell = cells[at] ?? '';
        if (typeof cell !== 'string') return cell;
        if (cell.length > LONGEST_CELL)
          throw tableProblem('table-long-cell', { line: rowAt(table, row).line, limit: LONGEST_CELL });
        return fromText ? typed(cell, column.values[row], column, reader) : cell;
      });
      if (labelled.rows[point] !== row) return written;
      for (const { cellOf } of added) written.push(cellOf(point));
      point++;
      return written;
    });
    yield first === 0
      ? [headingsOf(labelled).map((heading) => heading.slice(0, LONGEST_CELL)), ...rows]
      : rows;
  }
}

/** The rows with their clusters on a sheet named as the one that they came from, and the profiles on a second. */
export async function writeWorkbook(labelled: Labelled, profiles: Cells[], job: Pauser): Promise<Blob> {
  const { records, sheet } = labelled.table;
  if (records.length > MOST_ROWS) throw tableProblem('table-too-large-for-excel', { limit: MOST_ROWS });
  // An .ods file can have names that Excel forbids.
  const name = (sheet ?? 'Rows').slice(0, LONGEST_SHEET_NAME).replace(/[\\/?*[\]:]|^'|'$/g, ' ');
  return writeXlsx([
    {
      name: /^(?:profiles|history)$/i.test(name) ? `${name} (rows)` : name,
      batches: sheetRows(labelled, job),
    },
    { name: 'Profiles', batches: [profiles] },
  ]);
}
