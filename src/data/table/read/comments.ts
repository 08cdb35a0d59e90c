import { type Cells, isBlank } from '../file/grid.ts';
import { formOf, isNumber, TEXT } from './numbers.ts';

/** Whether a record starts with #, other than a spreadsheet's #N/A. */
export function startsWithHash([first]: Cells): boolean {
  return typeof first === 'string' && first.trimStart().startsWith('#') && formOf(first) === TEXT;
}

/** A line that starts with # is a comment unless it is shaped like a row, as `#FF8800,255,136,0` is. */
export function isComment(record: Cells, width: number, spaced: boolean): boolean {
  if (!startsWithHash(record)) return false;
  if (record.length !== width || width === 1) return true;
  if (spaced) return /^#+$/.test(`${record[0]}`);
  // "#" and "# of rooms" are names of columns.
  return /^\s*#+ (?!of\b)/.test(`${record[0]}`) && !record.some(isNumber) && !isBlank(record.at(-1));
}
