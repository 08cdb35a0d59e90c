import { type Cells, filledWidth, isBlank, mostCommon, type NumberedRecord } from '../file/grid.ts';
import { tableProblem } from '../problems.ts';
import type { Separator } from '../source.ts';
import { guessHeader } from './header.ts';
import { isNumber, numberIn } from './numbers.ts';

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
