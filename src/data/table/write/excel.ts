import { type CellObject, utils, type WorkSheet, write } from '@e965/xlsx';
import { unzipSync, zipSync } from 'fflate';
import type { Cell } from '../file/grid.ts';
import { tableProblem } from '../problems.ts';
import { PLAIN_NUMBER } from '../read/characters.ts';
import { NumberReader, WHOLE } from '../read/numbers.ts';
import { type Pauser, TABLE_LIMITS } from '../source.ts';
import { type Column, rowAt, rowBatches } from '../table.ts';
import { headingsOf, type Labelled } from './labelled.ts';

const EXCEL_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
const LONGEST_CELL = 32_767;
/** Excel keeps no more digits of a number. */
const MOST_DIGITS = 15;
const WIDTHS = { least: 9, most: 40 };

type SheetCell = CellObject | undefined;

/** A string is always text here: it is never taken for a formula, a date or a number. */
function sheetCell(cell: Cell): SheetCell {
  if (typeof cell === 'object') return { t: 'n', v: cell.value, z: cell.format };
  if (typeof cell === 'number') return Number.isFinite(cell) ? { t: 'n', v: cell } : undefined;
  return cell === '' ? undefined : { t: 's', v: cell };
}

/** A cell of a text file as a number, where that loses nothing: no leading zero, no digit, no unit. */
function typed(text: string, row: number, { values, kind }: Column, reader: NumberReader): Cell {
  const digits = text.replace(/\D/g, '').length;
  const exact = PLAIN_NUMBER.test(text) && `${Number(text)}` === text;
  if (kind === 'text' || (digits > MOST_DIGITS && Number.isInteger(values[row]))) return text;
  if (kind === 'id' || Number.isNaN(values[row])) return exact && digits <= MOST_DIGITS ? Number(text) : text;
  return reader.read(text) >= WHOLE && !reader.padded && !reader.unit ? values[row] : text;
}

function sheetOf(rows: SheetCell[][]): WorkSheet {
  const widthOf = (column: number): number =>
    Math.max(
      ...rows
        .slice(0, 50)
        .map(
          (cells) =>
            (cells[column]?.t === 's' ? `${cells[column].v}` : (cells[column]?.z ?? '')).toString().length,
        ),
    );
  return {
    '!data': rows as CellObject[][],
    '!ref': utils.encode_range({ r: 0, c: 0 }, { r: rows.length - 1, c: rows[0].length - 1 }),
    '!cols': rows[0].map((_, column) => ({
      wch: Math.min(WIDTHS.most, Math.max(WIDTHS.least, widthOf(column) + 2)),
    })),
  };
}

/** The rows with their clusters on a sheet named as the one that they came from, and the profiles on a second. */
export async function writeWorkbook(labelled: Labelled, profiles: Cell[][], job: Pauser): Promise<Blob> {
  const { table, added } = labelled;
  const headings = headingsOf(labelled);
  const { excelRows, excelCells } = TABLE_LIMITS;
  if (table.records.length > excelRows || table.records.length * headings.length > excelCells)
    throw tableProblem('table-too-large-for-excel', { rows: excelRows, cells: excelCells });
  const fromText = table.grid.format !== 'workbook';
  const reader = new NumberReader();
  const rows = [headings.map((heading) => sheetCell(heading.slice(0, LONGEST_CELL)))];
  let point = 0;
  for await (const [batch, first] of rowBatches(table, job)) {
    for (const [i, cells] of batch.entries()) {
      const row = first + i;
      const own = table.columns.map((column, at) => {
        const cell = cells[at] ?? '';
        if (typeof cell !== 'string') return cell;
        if (cell.length > LONGEST_CELL)
          throw tableProblem('table-long-cell', { line: rowAt(table, row).line, limit: LONGEST_CELL });
        return fromText ? typed(cell, row, column, reader) : cell;
      });
      const placed = labelled.rows[point] === row;
      rows.push([...own, ...added.map(({ cellOf }) => (placed ? cellOf(point) : ''))].map(sheetCell));
      if (placed) point++;
    }
  }
  const book = utils.book_new();
  // An .ods file can have names that Excel forbids.
  const name = (table.sheet ?? 'Rows').replace(/[\\/?*[\]:]|^'|'$/g, ' ').slice(0, 31);
  utils.book_append_sheet(
    book,
    sheetOf(rows),
    /^(?:profiles|history)$/i.test(name) ? `${name} (rows)` : name,
  );
  utils.book_append_sheet(book, sheetOf(profiles.map((cells) => cells.map(sheetCell))), 'Profiles');
  const stored: ArrayBuffer = write(book, { type: 'array', bookType: 'xlsx', bookSST: true });
  return new Blob([zipSync(unzipSync(new Uint8Array(stored)), { level: 3 }) as Uint8Array<ArrayBuffer>], {
    type: EXCEL_TYPE,
  });
}
