import { type Cells, filledWidth, isBlank, type NumberedRecord } from './grid.ts';
import { formOf, isNumber, numberIn, TEXT, WHOLE } from './numbers.ts';
import { tableProblem } from './problems.ts';
import { mostCommon } from './separator.ts';
import type { Separator } from './source.ts';

export interface Layout {
  /** The record of column names. Whatever stands above it is a title. */
  header: NumberedRecord | null;
  /** The header's cells, one per column. */
  headings: string[];
  /** Whether the header's cells had to be moved to stand above their columns. */
  shifted: boolean;
  /** The index of the first record that can be a row. */
  start: number;
  /** A first row that may be names as well as numbers. */
  doubt?: NumberedRecord;
}

const UNIT_LIKE =
  /^(?:[([（].*[)\]）]|[-%°℃円人]|[kcmµn]?[mgslw][²³23]?(?:\/\w+)?|°[cf]|k?hz|h|min|ppm|years?|usd|eur|jpy)$/i;

/** Finds the header among a file's first records. `headerLine` overrules it, and 0 means that there is none. */
export function findLayout(head: NumberedRecord[], separator: Separator | null, headerLine?: number): Layout {
  if (head.length === 0) throw tableProblem('table-empty');
  const spaced = separator === 'space';
  const guess = guessHeader(head, spaced);
  const header =
    headerLine === undefined ? guess.header : (head.find(({ line }) => line === headerLine) ?? null);
  if (headerLine && !header) throw tableProblem('table-no-such-line', { line: headerLine });
  const start = header ? header.index + 1 : (guess.header ?? guess.first).index;
  const rows = head.filter(({ index }) => index >= start).map(({ cells }) => cells);
  const usual = mostCommon(rows.map((cells) => cells.length));
  const doubt = headerLine === undefined ? guess.doubt : undefined;
  if (!header) return { header, headings: Array(usual).fill(''), shifted: false, start, doubt };

  let headings = header.cells.map(String);
  // NumPy writes "# x y", and R leaves out the name of its column of row names.
  if (spaced && headings[0] === '#' && headings.length === usual + 1) headings = headings.slice(1);
  else if (
    (spaced || separator === 'tab') &&
    headings.length === usual - 1 &&
    startWithRowNames(rows, usual)
  ) {
    headings = ['', ...headings];
  }
  return { header, headings, shifted: headings.length !== header.cells.length, start, doubt };
}

function startWithRowNames(rows: Cells[], width: number): boolean {
  const names = rows.map(([name]) => name);
  const named = names.every((name) => !isNumber(name) || Number.isInteger(numberIn(name)));
  return named && new Set(names).size === names.length && rows.some((cells) => filledWidth(cells) === width);
}

function filled(cells: Cells): Cells {
  return cells.filter((cell) => !isBlank(cell));
}

function guessHeader(head: NumberedRecord[], spaced: boolean) {
  // The later records are the likeliest to be plain rows.
  const body = head.slice(Math.min(head.length >> 1, 50)).map(({ cells }) => cells);
  const width = mostCommon(body.map((cells) => cells.length));
  const usualFill = mostCommon(body.map((cells) => filled(cells).length));
  const numeric = Array.from({ length: width }, (_, column) => column).filter((column) => {
    const forms = body.map((cells) => formOf(cells[column]));
    return forms.filter((form) => form >= WHOLE).length > forms.filter((form) => form === TEXT).length;
  });
  const count = (cells: Cells, test: (form: number) => boolean) =>
    numeric.filter((column) => test(formOf(cells[column]))).length;
  const isWide = ({ cells }: NumberedRecord) =>
    filled(cells).length * 2 >= usualFill + (usualFill === 2 && cells.length < width ? 1 : 0) &&
    (!spaced ||
      Math.abs(cells.length - width) < 1 ||
      (cells[0] === '#' ? cells.length === width + 1 : width > 2 && cells.length === width - 1));
  const isRow = (record: NumberedRecord) =>
    isWide(record) &&
    count(record.cells, (form) => form >= WHOLE) >
      count(record.cells, (form) => form === TEXT) - (record.cells.some(isNumber) ? 1 : 0) &&
    count(record.cells, (form) => form >= WHOLE) > 0;
  const isNames = (record: NumberedRecord) =>
    isWide(record) && !isRow(record) && count(record.cells, (form) => form === TEXT) > 0;

  // Details such as "Rows,150" look like rows, but the real header follows them, after a gap or at a greater width.
  const details = head.findIndex(({ cells }) => filled(cells).length > 2 || isNumber(filled(cells)[0]));
  const restart = head
    .slice(0, details < 0 ? 30 : details + 1)
    .findLastIndex(
      (record, i) => i > 0 && isNames(record) && (i === details || record.index > head[i - 1].index + 1),
    );
  const records = head.slice(Math.max(0, restart));
  const firstRow = records.findIndex(isRow);
  if (firstRow < 0) {
    const first = records.find(isWide) ?? records[0];
    return { header: first, first };
  }
  const first = records[firstRow];
  const header = bestNames(records.slice(0, firstRow).filter(isNames), numeric.length === 1 && usualFill > 1);
  const series = (cells: Cells) => seriesIn(numeric.map((column) => numberIn(cells[column])));
  const others = records.slice(firstRow + 1);
  const kind =
    others.filter(({ cells }) => series(cells)).length < others.length / 5 ? series(first.cells) : null;
  if (kind === 'names' && (!header || filled(header.cells).length < filled(first.cells).length))
    return { header: first, first };
  if (header) return { header, first };
  return {
    header,
    first,
    doubt: kind || count(first.cells, (form) => form === TEXT) > 0 ? first : undefined,
  };
}

/**
 * Of several rows of words, the one with the most distinct cells: group names above it and units below it repeat
 * or leave gaps. On a tie the lower wins, unless it may be a row whose only number is missing.
 */
function bestNames(candidates: NumberedRecord[], preferUpper: boolean): NumberedRecord | null {
  const distinct = ({ cells }: NumberedRecord) => new Set(filled(cells)).size;
  const isUnits = ({ cells }: NumberedRecord) =>
    filled(cells).every((cell) => UNIT_LIKE.test(`${cell}`.trim()));
  let best: NumberedRecord | null = null;
  for (const candidate of candidates) {
    const winsTie = !preferUpper && !isUnits(candidate);
    if (!best || distinct(candidate) > distinct(best) - (winsTie ? 1 : 0)) best = candidate;
  }
  return best;
}

/** Numbers can be column names too: surely so for years or 0, 1, 2, …, and perhaps for any other even series. */
function seriesIn(cells: number[]): 'names' | 'perhaps' | null {
  const values = cells.filter((value) => !Number.isNaN(value));
  const steps = values.slice(1).map((value, i) => value - values[i]);
  if (steps.length === 0 || !(steps.every((step) => step > 0) || steps.every((step) => step < 0)))
    return null;
  if (values.every((value) => Number.isInteger(value) && value >= 1900 && value <= 2100)) return 'names';
  if (values.every((value, i) => value === i)) return values.length > 3 ? 'names' : 'perhaps';
  return steps.length > 7 || (steps.length > 2 && steps.every((step) => step === steps[0]))
    ? 'perhaps'
    : null;
}

/** Names that tell the columns apart: blank ones are numbered, and a second "x" becomes "x (2)". */
export function uniqueNames(headings: string[]): string[] {
  const taken = new Set<string>();
  return headings.map((heading, column) => {
    const base = isBlank(heading) ? `column ${column + 1}` : heading.trim().replace(/\s+/g, ' ');
    let name = base;
    for (let n = 2; taken.has(name); n++) name = `${base} (${n})`;
    taken.add(name);
    return name;
  });
}
