import { type Cells, isBlank, mostCommon, type NumberedRecord } from '../file/grid.ts';
import { formOf, isNumber, MISSING, numberIn, TEXT, WHOLE } from './numbers.ts';

export interface HeaderGuess {
  header: NumberedRecord | null;
  /** Where the table begins if it has no header. */
  first: NumberedRecord;
  /** A first row that may be names as well as numbers. */
  doubt?: NumberedRecord;
}

const UNIT_LIKE =
  /^(?:[([（].*[)\]）]|[-%°℃円人]|[kcmµn]?[mgslw][²³23]?(?:\/\w+)?|°[cf]|k?hz|h|min|ppm|years?|usd|eur|jpy)$/i;

function filled(cells: Cells): Cells {
  return cells.filter((cell) => !isBlank(cell));
}

/** What a file's plain rows look like, for telling them from the titles and names above them. */
class Body {
  readonly width: number;
  /** How many cells a row usually fills. */
  readonly fill: number;
  readonly numeric: number[];
  /** The numeric columns whose numbers carry a word, as in "5 kg". Above any other, "2nd" is a name. */
  private readonly worded: Set<number>;
  private readonly spaced: boolean;

  constructor(head: NumberedRecord[], spaced: boolean) {
    // The later records are the likeliest to be plain rows.
    const rows = head.slice(Math.min(head.length >> 1, 50)).map(({ cells }) => cells);
    const count = (column: number, test: (form: number) => boolean) =>
      rows.filter((cells) => test(formOf(cells[column]))).length;
    this.spaced = spaced;
    this.width = mostCommon(rows.map((cells) => cells.length));
    this.fill = mostCommon(rows.map((cells) => filled(cells).length));
    this.numeric = [...Array(this.width).keys()].filter(
      (column) => count(column, (form) => form >= WHOLE) > count(column, (form) => form === TEXT),
    );
    this.worded = new Set(this.numeric.filter((column) => !rows.some((cells) => isNumber(cells[column]))));
  }

  /** What a record holds in the numeric columns. */
  tally({ cells }: NumberedRecord): { numbers: number; words: number } {
    const given = this.numeric.filter((column) => formOf(cells[column]) !== MISSING);
    const numbers = given.filter((column) =>
      this.worded.has(column) ? formOf(cells[column]) >= WHOLE : isNumber(cells[column]),
    ).length;
    return { numbers, words: given.length - numbers };
  }

  /** Whether a record spans the table, as a title does not. */
  spans({ cells }: NumberedRecord): boolean {
    const lacking = this.width - cells.length;
    // Between spaces any title has many cells, so only the width tells: exact, or as NumPy and R write headers.
    if (this.spaced)
      return lacking === 0 || (cells[0] === '#' ? lacking === -1 : lacking === 1 && this.width > 2);
    return filled(cells).length * 2 >= this.fill && (cells.length > 1 || lacking === 0);
  }

  isRow(record: NumberedRecord): boolean {
    const { numbers, words } = this.tally(record);
    return this.spans(record) && numbers > 0 && numbers >= words;
  }

  isNames(record: NumberedRecord): boolean {
    return this.spans(record) && !this.isRow(record) && this.tally(record).words > 0;
  }
}

export function guessHeader(head: NumberedRecord[], spaced: boolean): HeaderGuess {
  const body = new Body(head, spaced);
  const records = withoutDetails(head, body);
  const firstRow = records.findIndex((record) => body.isRow(record));
  if (firstRow < 0) {
    const header = records.find((record) => body.spans(record)) ?? records[0];
    return { header, first: header };
  }
  const row = records[firstRow];
  const above = records.slice(0, firstRow);
  const names = above.filter((record) => body.isNames(record));
  const header = bestNames(names, body.numeric.length === 1 && body.fill > 1);

  const series = ({ cells }: NumberedRecord) =>
    seriesIn(body.numeric.map((column) => numberIn(cells[column])));
  const below = records.slice(firstRow + 1);
  const kind = below.filter(series).length < below.length / 5 ? series(row) : null;
  if (kind === 'names' && filled(header?.cells ?? []).length < filled(row.cells).length)
    return { header: row, first: row };
  // Rows that are mostly gaps may come before the first full one.
  const first =
    above.find((record) => record.cells.length === body.width && body.tally(record).numbers > 0) ?? row;
  return { header, first, doubt: !header && (kind || body.tally(row).words > 0) ? row : undefined };
}

/** Details such as "Rows,150" look like rows, but the real header follows them, at a greater width or after a gap. */
function withoutDetails(head: NumberedRecord[], body: Body): NumberedRecord[] {
  const end = head.findIndex(({ cells }) => filled(cells).length > 2 || isNumber(filled(cells)[0]));
  if (end > 0 && body.isNames(head[end])) return head.slice(end);
  const afterGap = head.slice(0, end < 0 ? undefined : end).findLastIndex((record, i) => {
    const rowsAbove = head.slice(0, i).filter((earlier) => body.isRow(earlier)).length;
    return i > 0 && record.index > head[i - 1].index + 1 && rowsAbove < 2 && body.isNames(record);
  });
  return head.slice(Math.max(0, afterGap));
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
