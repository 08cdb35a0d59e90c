import { delimitedGrid } from '../file/delimited.ts';
import { type Grid, headOf } from '../file/grid.ts';
import type { Contents } from '../file/open.ts';
import { guessSeparator } from '../file/separator.ts';
import { defaultSheet, sheetGrid } from '../file/sheets.ts';
import { tableProblem } from '../problems.ts';
import { type DecimalMark, type Pauser, type ReadOptions, type Separator, TABLE_LIMITS } from '../source.ts';
import { type Steps, withPauses } from '../steps.ts';
import { type Column, type Question, rowAt, type Table } from '../table.ts';
import type { ColumnCells } from './cells.ts';
import { classify } from './kinds.ts';
import { findLayout, uniqueNames } from './layout.ts';
import { COMMA_OR_THOUSANDS, numberIn } from './numbers.ts';
import { type Scan, scan } from './scan.ts';
import { impossibleValues } from './sentinels.ts';

const HEAD_RECORDS = 120;
const TOTAL = /^\s*(?:(?:grand )?totals?|sum|summe|gesamt|合計|総計|計):?\s*$/i;

/** Makes sense of a file's contents. Throws a ProblemError if they are not a table. */
export function readTable(contents: Contents, options: ReadOptions, job: Pauser): Promise<Table> {
  return withPauses(tableSteps(contents, options), job);
}

export function* tableSteps(contents: Contents, options: ReadOptions): Steps<Table> {
  const questions: Question[] = [];
  const { grid, ...origin } = gridOf(contents, options, questions);
  const head = headOf(grid, HEAD_RECORDS);
  if (head.some(({ cells }) => cells.length > TABLE_LIMITS.columns)) {
    throw tableProblem('table-too-many-columns', { limit: TABLE_LIMITS.columns });
  }
  const layout = findLayout(head, origin.separator, options.headerLine);
  if (layout.doubt) {
    questions.push({
      about: 'header',
      line: layout.doubt.line,
      text: layout.doubt.cells.slice(0, 6).join(', '),
    });
  }
  const scanned = yield* scan(grid, layout, origin.separator === 'space', options.missing?.trim());
  const { cells, blocks, records, short } = scanned;
  const { decimal, marks } = decimalMarks(scanned, origin.separator, options, questions);
  for (const [column, one] of cells.entries()) {
    one.settle(records.length, marks[column]);
    yield;
  }
  const markers = yield* markMissing(cells, options, questions);
  const names = uniqueNames(layout.headings);
  const columns: Column[] = [];
  for (const [column, one] of cells.entries()) {
    const { values, forms, decorated } = one;
    const kind = classify(one, layout.header ? layout.headings[column] : null);
    columns.push({
      ...kind,
      name: names[column],
      values,
      forms,
      decorated,
      decimal: marks[column],
      markers: markers[column],
    });
    yield;
  }
  const endsWithTotal = records.length > 2 && endsWithTotalRow(scanned);
  return { ...origin, blocks, records, short, decimal, layout, head, columns, questions, endsWithTotal };
}

function gridOf(
  contents: Contents,
  options: ReadOptions,
  questions: Question[],
): Pick<Table, 'separator' | 'sheet'> & { grid: Grid } {
  if ('sheets' in contents) {
    const { sheets } = contents;
    const sheet = sheets.find(({ name }) => name === options.sheet) ?? defaultSheet(sheets);
    return {
      grid: sheetGrid(sheet),
      separator: null,
      sheet: sheet.name,
    };
  }
  const { pieces } = contents;
  const { separator, doubt } = options.separator
    ? { separator: options.separator, doubt: undefined }
    : guessSeparator(pieces.slice(0, 2).join(''));
  if (doubt) questions.push({ about: 'separator', text: doubt, separator });
  return { grid: delimitedGrid(pieces, separator), separator, sheet: null };
}

/** A column follows its own cells, else the other columns, else the custom that goes with the separator. */
function decimalMarks(
  scanned: Scan,
  separator: Separator | null,
  options: ReadOptions,
  questions: Question[],
): { decimal: DecimalMark; marks: DecimalMark[] } {
  const { cells, records } = scanned;
  const own = cells.map((one) => options.decimal ?? one.evidence(records.length));
  const shown = [...new Set(own)].filter((mark) => mark !== null);
  const open = [...cells.keys()].filter((column) => !own[column] && cells[column].ambiguous);
  const commas = open.map((column) => cells[column].ambiguous?.form === COMMA_OR_THOUSANDS);
  const semicolonsAndCommas = separator === 'semicolon' && open.length > 0 && !commas.includes(false);
  const decimal: DecimalMark = shown[0] ?? (semicolonsAndCommas ? 'comma' : 'point');
  const customary =
    semicolonsAndCommas || separator === 'comma' || (separator === 'space' && !commas.includes(true));
  const example = cells[open[0]]?.ambiguous;
  // Between commas, a column such as "1,2" is likelier a list than proof that the others group thousands.
  const contradicted = separator === 'comma' && decimal === 'comma' && commas.includes(false);
  if (example && (shown.length > 1 || contradicted || (shown.length === 0 && !customary))) {
    questions.push({
      about: 'decimal',
      text: example.text,
      line: rowAt(scanned, example.row).line,
      columns: open,
    });
  }
  return { decimal, marks: own.map((mark) => mark ?? decimal) };
}

/**
 * Blanks the numbers that mean "missing" and returns them by column. A typed marker holds everywhere. An answer
 * holds only where the value stands apart: 999 can be a code among ages and a price in the next column.
 */
function* markMissing(cells: ColumnCells[], options: ReadOptions, questions: Question[]): Steps<number[][]> {
  const typed = [numberIn(options.missing)].filter((value) => !Number.isNaN(value));
  const suspects = new Map<number, { count: number; columns: number[]; repeated: boolean }>();
  const markers: number[][] = [];
  for (const [column, one] of cells.entries()) {
    markers.push([...typed]);
    for (const value of typed) one.markMissing(value);
    // One code can hide another behind it, as −999 does −99.
    for (let again = true; again; ) {
      const outliers = impossibleValues(one.values);
      const confirmed = outliers.filter(({ value }) => options.sentinels?.[value]);
      for (const { value } of confirmed) {
        one.markMissing(value);
        markers[column].push(value);
      }
      again = confirmed.length > 0;
      for (const { value, count, repeated } of again ? [] : outliers) {
        const before = suspects.get(value) ?? { count: 0, columns: [], repeated };
        suspects.set(value, {
          count: before.count + count,
          columns: [...before.columns, column],
          repeated: before.repeated || repeated,
        });
      }
    }
    yield;
  }
  for (const [value, { count, columns, repeated }] of suspects) {
    if ((repeated || count >= 3) && options.sentinels?.[value] === undefined)
      questions.push({ about: 'sentinel', value, count, columns });
  }
  return markers;
}

/** A row called "Total" at the end, in which some number is the sum of those above it. */
function endsWithTotalRow(scanned: Scan): boolean {
  const last = scanned.records.length - 1;
  if (!rowAt(scanned, last).cells.some((cell) => TOTAL.test(`${cell}`))) return false;
  return scanned.cells.some(({ values }) => {
    const sum = values.subarray(0, last).reduce((total, value) => total + (value || 0), 0);
    return Math.abs(sum - values[last]) < 0.01 * Math.abs(sum);
  });
}
