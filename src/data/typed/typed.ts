import { defaultColumnName } from '../dataset.ts';
import { ProblemError } from '../problem.ts';
import { LARGEST_NUMBER, PLAIN_NUMBER, toAscii } from '../table/read/characters.ts';

const TYPED_LIMITS = { points: 2000, dimensions: 50 };

/** `line` counts from 1; `text` is the part that is wrong. */
type At = { line: number; text: string };

export type TypedProblem =
  | { code: 'typed-not-a-number'; params: At }
  | { code: 'typed-missing-value'; params: At }
  | { code: 'typed-brackets'; params: At }
  /** A comma could separate coordinates, mark decimals or group thousands. */
  | { code: 'typed-ambiguous-comma'; params: At }
  /** The lines are named x, y, …, so each may be an axis rather than a point. */
  | { code: 'typed-transposed'; params: At }
  | { code: 'typed-ragged'; params: At & { expected: number; found: number } }
  | { code: 'typed-too-many-points'; params: At & { limit: number } }
  | { code: 'typed-too-many-dimensions'; params: At & { limit: number } };

export interface Typed {
  /** Empty for blank text. */
  rows: number[][];
  /** One name per point, such as A1, or null if none has one. */
  names: string[] | null;
  /** One name per dimension, from a header line. */
  columns: string[] | null;
}

interface Entry extends At {
  name: string | null;
  cells: string[];
}

const INNERMOST = /\([^()[\]{}]*\)|\[[^()[\]{}]*\]|\{[^()[\]{}]*\}/g;
const BRACKET = /[()[\]{}]/;
/** A Markdown rule or code fence, or a line of a nested list that holds only its outer brackets. */
const DECORATION = /^(?:[\s|:=+-]*|```\w*|[\s,;)\]}]*|(?:[^\d([{][^([{]*)?[([{][a-z.\s([{]*)$/i;
const NUMERIC_START = /^[+-]?\.?\d/;
const NAME_HEADER = /^(?:|#|id|no\.?|name|points?|点|番号|名前)$/i;

/** Reads points as students type or paste them. Throws a ProblemError with a `TypedProblem`'s code. */
export function parseTyped(text: string): Typed {
  const entries: Entry[] = [];
  for (const [index, line] of linesOf(text).entries()) {
    if (!DECORATION.test(line)) entries.push(...entriesOn({ line: index + 1, text: line }));
    if (entries.length > TYPED_LIMITS.points + 1) break;
  }
  const header =
    entries.length > 1 && !entries[0].cells.some(startsLikeNumber) ? entries.shift()?.cells : undefined;
  if (entries.length === 0) return { rows: [], names: null, columns: null };
  if (entries.length > TYPED_LIMITS.points) {
    fail('typed-too-many-points', entries[TYPED_LIMITS.points], { limit: TYPED_LIMITS.points });
  }
  takeNames(entries, header);
  const dimensions = entries[0].cells.length;
  if (dimensions > TYPED_LIMITS.dimensions) {
    fail('typed-too-many-dimensions', entries[0], { limit: TYPED_LIMITS.dimensions });
  }
  const commaIsDecimal = entries.some(({ cells }) =>
    cells.some((cell) => cell.includes(',') && !couldBeGrouped(cell)),
  );
  // "1,2; 3,4" alone is as likely two points as one with decimal commas.
  if (
    commaIsDecimal &&
    entries.length === 1 &&
    !header &&
    /;/.test(entries[0].text) &&
    !/^[([{]/.test(entries[0].text)
  ) {
    fail('typed-ambiguous-comma', entries[0]);
  }
  const rows = entries.map((entry) => {
    const row = entry.cells.map((cell) => coordinate(cell, entry, commaIsDecimal));
    if (row.length !== dimensions) fail('typed-ragged', entry, { expected: dimensions, found: row.length });
    return row;
  });
  const names = entries.some(({ name }) => name) ? entries.map(({ name }, i) => name ?? `${i + 1}`) : null;
  if (/^x,y(,z)?$/i.test(`${names}`) && dimensions > rows.length) fail('typed-transposed', entries[0]);
  const fits = header && (header.length === dimensions || (names && header.length === dimensions + 1));
  return { rows, names, columns: fits ? header.slice(-dimensions) : null };
}

/** Text that reads back as these points. */
export function writeTyped({
  rows,
  names,
  columns,
}: {
  rows: readonly (readonly number[])[];
  names: readonly string[] | null;
  columns: readonly string[] | null;
}): string {
  if (!names && !columns) return rows.map((row) => row.join(', ')).join('\n');
  // Only a header can say that a first column of numbers holds names.
  const headings = columns ?? rows[0].map((_, d) => defaultColumnName(d, rows[0].length));
  const lines = names
    ? [['name', ...headings], ...rows.map((row, i) => [names[i], ...row])]
    : [headings, ...rows];
  return lines.map((cells) => cells.join('\t')).join('\n');
}

function fail(code: TypedProblem['code'], { line, text }: At, more = {}): never {
  throw new ProblemError(code, { line, text: text.length > 60 ? `${text.slice(0, 60)}…` : text, ...more });
}

function startsLikeNumber(cell: string): boolean {
  return NUMERIC_START.test(cell);
}

function couldBeGrouped(cell: string): boolean {
  return /^[+-]?[1-9]\d{0,2}(?:,\d{3})+$/.test(cell);
}

function linesOf(text: string): string[] {
  let plain = toAscii(text).replace(/\r\n?/g, '\n').replaceAll('、', ',');
  // In a nested list a point may span lines. Its line breaks move behind it, so later lines keep their numbers.
  if (/\[\s*\[/.test(plain)) {
    plain = plain.replace(INNERMOST, (point) =>
      /[^,[\s]\s*\n\s*[^\]\s,]/.test(point)
        ? point
        : point.replaceAll('\n', ' ') + point.replace(/[^\n]/g, ''),
    );
  }
  return plain.split('\n').map((line) => line.trim());
}

function entriesOn(at: At): Entry[] {
  const text = at.text.replace(/^(?:[-*•]|\d+\)) +/, '');
  const groups = [...text.matchAll(INNERMOST)];
  // Brackets without a number in them belong to a header, as in "height (cm)".
  if (groups.some(([group]) => /\d/.test(group))) return bracketedEntries(text, groups, at);
  if (groups.length === 0 && BRACKET.test(text)) fail('typed-brackets', at);
  const [, name = null, rest] = text.match(/^(?:([^:=,;|]+)[:=](?=.*\d))?(.*)$/s) ?? [];
  return [{ ...at, name: name?.trim() ?? null, cells: cellsOf(rest.replace(/^\((.*)\)$/, '$1'), at) }];
}

function bracketedEntries(text: string, groups: RegExpExecArray[], at: At): Entry[] {
  let from = 0;
  const entries = groups.map(({ 0: group, index }) => {
    const before = text.slice(from, index);
    const name = nameIn(before, from === 0, at);
    from = index + group.length;
    return { line: at.line, text: group, name, cells: cellsOf(group.slice(1, -1), at) };
  });
  nameIn(text.slice(from), false, at);
  return entries;
}

/** The name in the text between two bracketed points. A number there is a coordinate that lost its bracket. */
function nameIn(between: string, startsLine: boolean, at: At): string | null {
  const words = between
    .split(/[\s,;:=|"'$\\()[\]{}]+/)
    .filter((word) => word && !/^(?:and|と|[.。])$/.test(word));
  const numbered = startsLine && /^[|\s]*\d+\s*[.:|\t]/.test(between) && !/\d\.\d/.test(between);
  if (words.slice(numbered ? 1 : 0).some(startsLikeNumber)) fail('typed-brackets', at);
  return /[([{]\s*$/.test(between) ? null : (words.at(-1)?.replace(/\.$/, '') ?? null);
}

function cellsOf(line: string, at: At): string[] {
  const text = line
    .trim()
    .replace(/^\||[|,;]$/g, '')
    .replace(/ ?\/ ?/g, '/');
  const strong = ['|', ';', /,\s*\t/.test(text) ? ',' : '\t'].find((separator) => text.includes(separator));
  if (strong) return text.split(strong === '\t' ? /\t+/ : strong).map((cell) => cell.trim());
  if (!text.includes(',')) return text.trim().split(/\s+/);
  // In "A1 2, 10" a space sets the name apart.
  const cells = text
    .replace(/^([^\d\s,.+-][^\s,]*) +(?=[+-]?\.?\d)/, '$1,')
    .split(',')
    .map((cell) => cell.trim());
  const groupsThousands = /\d,0\d/.test(text) || (/\d,\d{3}(?!\d)/.test(text) && /\d, /.test(text));
  if (groupsThousands || cells.some((cell) => /^[+-]?[\d.]+ +[+-]?\.?\d/.test(cell))) {
    fail('typed-ambiguous-comma', at);
  }
  return cells;
}

/** A first column holds names if every line has a word there, or the header says so. */
function takeNames(entries: Entry[], header: string[] | undefined): void {
  if (entries.some(({ name, cells }) => name !== null || cells.length < 2)) return;
  const headed = header?.length === entries[0].cells.length && NAME_HEADER.test(header[0]);
  if (!headed && !entries.every(({ cells }) => /^\p{L}/u.test(cells[0]))) return;
  for (const entry of entries) entry.name = entry.cells.shift() ?? null;
}

function coordinate(cell: string, entry: Entry, commaIsDecimal: boolean): number {
  if (cell === '') fail('typed-missing-value', entry);
  const at = { line: entry.line, text: cell };
  if (!commaIsDecimal && couldBeGrouped(cell)) fail('typed-ambiguous-comma', at);
  const parts = cell.replace(',', '.').split('/');
  const [above, below = 1] = parts.map((part) => (PLAIN_NUMBER.test(part) ? Number(part) : Number.NaN));
  if (parts.length > 2 || !(Math.abs(above / below) <= LARGEST_NUMBER)) fail('typed-not-a-number', at);
  return above / below;
}
