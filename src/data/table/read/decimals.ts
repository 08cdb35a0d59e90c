import type { DecimalMark, Separator } from '../source.ts';
import type { ColumnCells } from './cells.ts';
import { COMMA_OR_THOUSANDS, WHOLE } from './numbers.ts';

export interface Decimals {
  /** The file's mark. */
  decimal: DecimalMark;
  /** Each column's. */
  marks: DecimalMark[];
  /** The columns whose cells such as 1,234 could be read either way. */
  doubtful: number[];
}

/** What a column's 1.234 or 1,234 plainly means when no cell of the file shows the mark. Null if nothing does. */
function customaryMark(column: ColumnCells, separator: Separator | null): DecimalMark | null {
  if (separator === 'comma') return 'point';
  if (column.ambiguous?.form !== COMMA_OR_THOUSANDS) return separator === 'space' ? 'point' : null;
  // Beside 950 and 870, which have no decimals, 1,200 looks like thousands. Semicolons speak for decimals.
  const wholes = column.count(WHOLE);
  if (separator === 'semicolon') return wholes === 0 ? 'comma' : null;
  return wholes >= 2 ? 'point' : null;
}

/** A column follows its own cells, else the other columns, else the custom that goes with the separator. */
export function decimalMarks(
  columns: ColumnCells[],
  separator: Separator | null,
  chosen?: DecimalMark,
): Decimals {
  const own = columns.map((column) => chosen ?? column.evidence);
  const shown = new Set(own.filter((mark) => mark !== null));
  if (shown.size === 0 && columns.some(({ dotted }) => dotted)) shown.add('comma');
  const open = [...columns.keys()].filter((column) => !own[column] && columns[column].ambiguous);
  const customary = open.map((column) => customaryMark(columns[column], separator));
  const candidates = new Set<DecimalMark | null>(shown.size > 0 ? shown : customary);
  // Between commas, a column such as "1,2" is likelier a list than proof that 1.234 in another is thousands.
  if (separator === 'comma' && open.some((column) => columns[column].ambiguous?.form !== COMMA_OR_THOUSANDS))
    candidates.add('point');
  const decimal = [...candidates][0] ?? 'point';
  return {
    decimal,
    marks: own.map((mark) => mark ?? decimal),
    doubtful: candidates.size > 1 || candidates.has(null) ? open : [],
  };
}
