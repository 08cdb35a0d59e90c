import { mostCommon } from '../../table/file/grid.ts';
import { bracketedEntries } from './brackets.ts';
import { couldBeGrouped, type Entries, type Entry, numberOf, startsLikeNumber } from './cells.ts';
import { lineEntries } from './lines.ts';
import { type At, fail, TYPED_LIMITS } from './mistakes.ts';
import { tableEntries } from './table.ts';

export interface TypedPoints {
  readonly rows: readonly (readonly number[])[];
  /** One name per point, such as A1, or null if none has one. */
  readonly names: readonly string[] | null;
  /** One name per dimension, from a header. */
  readonly columns: readonly string[] | null;
}

/** One way to read a box as points. */
export interface PointsReading extends TypedPoints {
  /** `rows`: a point a row. `numbered`: the same, but a column of numbers is no coordinate. `turned`: a point a column. `list`: a point a number. */
  readonly layout: 'rows' | 'numbered' | 'turned' | 'list';
  /** The heading of the column that names the points. */
  readonly namedBy: string | null;
  /** Columns and remarks that were left out. */
  readonly unused: readonly string[];
}

const NAME_HEADING =
  /^(?:|#|i|id|no\.?|n[°º]|name|index|(?:data )?points?|obs\.?|observation|subject|individual|object|item|sample|instance|record|case|.*[ _]?(?:id|no\.)|点|.*番号|名前|個体|データ|サンプル)$/i;
const LABEL_HEADING = /^(?:cluster|class|label|group|クラスター?|クラス|ラベル|グループ)$/i;
const AXIS = /^(?:[xyz]|[xvf]\d)$/i;

export function entriesOf(source: At): Entries {
  return tableEntries(source) ?? bracketedEntries(source) ?? lineEntries(source);
}

/**
 * The ways to read the entries as points, the plainest first. Each is worked out when asked for, and may then find
 * a mistake. `namesRow` says whether a row's first number is known from elsewhere to be its name.
 */
export function pointsReadings(
  read: Entries,
  namesRow?: (cells: string[]) => boolean,
): (() => PointsReading)[] {
  if (read.entries.length === 0) return [];
  const table = tableOf(read);
  const { entries } = table;
  const width = entries[0].cells.length;
  const rows = () => numbersOf(table, 'rows');
  if (entries.length === 1 && width > 1) {
    // "1,2; 3,4" alone is as likely two points as two numbers with decimal commas.
    if (/^[^([{]*\d,\d.*;/.test(entries[0].text)) fail('typed-ambiguous-comma', at(entries[0]));
    const list = () => numbersOf({ ...turned(table), header: null }, 'list');
    return width > 3 ? [list, rows] : [rows, list];
  }
  const readings = [rows];
  const numbered = numberedTable(table, namesRow);
  if (numbered) readings[numbered.likely ? 'unshift' : 'push'](() => numbersOf(numbered.table, 'numbered'));

  const names = entries.map(({ name }) => name).join();
  const axes = read.each === 'axis' || (/^(?:[^,]*,)?x,y(?:,z)?$/i.test(names) && !/^w,/i.test(names));
  if (width > 1 && read.each !== 'point' && (axes || width >= entries.length + 2 || /^x1,x2$/i.test(names))) {
    const likely =
      read.each === 'axis' || (axes ? width > entries.length : width >= 2 * entries.length && width > 3);
    const side = turned(table);
    const counted = numberedTable(side);
    const turning = () => numbersOf(counted?.likely ? counted.table : side, 'turned');
    readings[likely ? 'unshift' : 'push'](turning);
  }
  return readings;
}

/** The entries with a point in each column, whatever their shape. */
export function turnedReading(read: Entries): PointsReading {
  return numbersOf(turned(tableOf(read)), 'turned');
}

/** Entries of equal length whose cells should all be numbers. `header` has one heading for each. */
interface Table extends Entries {
  namedBy: string | null;
}

function tableOf(read: Entries): Table {
  const unused = [...read.unused];
  const entries = joinNames(read.entries);
  const width = mostCommon(entries.map(({ cells }) => cells.length).filter(Boolean));
  // Of two lengths that are as common, the first point's is right.
  const count = (length: number): number => entries.filter(({ cells }) => cells.length === length).length;
  const expected = count(entries[0].cells.length) === count(width) ? entries[0].cells.length : width;
  for (const entry of entries) {
    if (entry.cells.length === expected) continue;
    if (!entry.cells.some(startsLikeNumber))
      fail(entry.cells.length > 1 ? 'typed-not-a-number' : 'typed-unfinished', at(entry));
    if (entry.cells.includes('')) fail('typed-missing-value', at(entry));
    fail('typed-ragged', { ...at(entry), expected, found: entry.cells.length });
  }

  // A header may lack the heading of the names, as R prints it, or have one for names that were set apart by a colon.
  const lacking = expected - (read.header?.length ?? Number.NaN);
  const headings =
    lacking === 1
      ? ['', ...(read.header ?? [])]
      : lacking === 0 || (lacking === -1 && entries[0].name)
        ? read.header?.slice(-expected)
        : null;
  const all = [...entries[0].cells.keys()];
  const isText = (d: number): boolean =>
    (d === 0 || entries.length > 1) &&
    entries.every(({ cells }) => cells[d] !== '' && !startsLikeNumber(cells[d]));
  const text = all.filter(isText);
  if (text.length === expected)
    fail('typed-not-a-number', { line: entries[0].line, text: entries[0].cells[0] });
  const naming = entries[0].name
    ? undefined
    : text.find((d) => d === 0 || new Set(entries.map(({ cells }) => cells[d])).size === entries.length);
  // Numbers to the left of the names only count the rows.
  const counting = naming === 1 && counts(entries) ? [0] : [];
  const kept = all.filter((d) => !text.includes(d) && !counting.includes(d));
  for (const d of [...counting, ...text])
    if (d !== naming && headings?.[d] !== '') unused.push(headings?.[d] ?? `${entries[0].cells[d]}, …`);
  return {
    entries: entries.map((entry) => ({
      ...entry,
      name: naming === undefined ? entry.name : entry.cells[naming],
      cells: kept.map((d) => entry.cells[d]),
    })),
    header: headings ? kept.map((d) => headings[d]) : null,
    namedBy:
      (naming === undefined ? (lacking === -1 && headings ? read.header?.[0] : null) : headings?.[naming]) ||
      null,
    unused,
  };
}

function at({ line, text }: At): At {
  return { line, text };
}

/** Between spaces a name falls into several cells: "New York", "Medicine A", or "Point 1" where every row says "Point". */
function joinNames(entries: Entry[]): Entry[] {
  const word = entries[0].cells[0] ?? '';
  const series =
    entries.length > 1 &&
    !startsLikeNumber(word) &&
    entries.every(({ cells }) => cells[0] === word && cells.length > 2) &&
    counts(entries.map((entry) => ({ ...entry, cells: entry.cells.slice(1) })));
  return entries.map((entry) => {
    const { cells, text } = entry;
    const from = cells.findIndex((cell) => !startsLikeNumber(cell));
    const to = series ? 2 : cells.findIndex((cell, d) => d > from && startsLikeNumber(cell));
    if (from < 0 || from > 1 || to < from + 2 || !text.includes(cells.slice(from, to).join(' ')))
      return entry;
    return { ...entry, cells: cells.toSpliced(from, to - from, cells.slice(from, to).join(' ')) };
  });
}

/** Whether the first cells run 1, 2, 3, … or 0, 1, 2, … */
function counts(entries: Entry[]): boolean {
  const first = Number(entries[0].cells[0]);
  return (
    (first === 0 || first === 1) &&
    entries.every(({ cells }, row) => /^\d+\.?$/.test(cells[0]) && Number(cells[0]) === first + row)
  );
}

/** The table without a first column that may number the points, or a last one that may hold their classes. */
function numberedTable(
  table: Table,
  namesRow?: (cells: string[]) => boolean,
): { table: Table; likely: boolean } | null {
  const { entries, header } = table;
  const width = entries[0].cells.length;
  const headed =
    !!header &&
    NAME_HEADING.test(header[0]) &&
    new Set(entries.map(({ cells }) => cells[0])).size === entries.length;
  const known = !!namesRow && entries.every(({ cells }) => namesRow(cells));
  const counting =
    entries.length > 1 &&
    counts(entries) &&
    (width > 2 || !!header || !!namesRow) &&
    !AXIS.test(header?.[0] ?? '');
  const from = width > 1 && (headed || known || counting) ? 1 : 0;
  const to = header && width > from + 1 && LABEL_HEADING.test(header[width - 1]) ? width - 1 : width;
  if (from === 0 && to === width) return null;
  const naming = from === 1 && !entries[0].name;
  return {
    // Five rows that count up by chance are rare; three are not.
    likely: headed || known || to < width || (width > 2 && (!!header || entries.length >= 5)),
    table: {
      entries: entries.map((entry) => ({
        ...entry,
        name: naming ? entry.cells[0].replace(/\.$/, '') : entry.name,
        cells: entry.cells.slice(from, to),
      })),
      header: header?.slice(from, to) ?? null,
      namedBy: naming ? header?.[0] || null : table.namedBy,
      unused: [
        ...table.unused,
        ...(header?.filter((heading, d) => heading && (d >= to || (d < from && !naming))) ?? []),
      ],
    },
  };
}

function turned({ entries, header, namedBy, unused }: Table): Table {
  return {
    entries: entries[0].cells.map((_, d) => ({
      line: entries[0].line,
      text: entries[0].text,
      name: header?.[d] ?? null,
      cells: entries.map(({ cells }) => cells[d]),
      lines: entries,
    })),
    header: entries.every(({ name }) => name) ? entries.map(({ name }) => name ?? '') : null,
    namedBy: header && namedBy,
    unused,
  };
}

function numbersOf(
  { entries, header, namedBy, unused }: Table,
  layout: PointsReading['layout'],
): PointsReading {
  const { points, dimensions } = TYPED_LIMITS;
  if (entries.length > points) fail('typed-too-many-points', { ...at(entries[points]), limit: points });
  if (entries[0].cells.length > dimensions)
    fail('typed-too-many-dimensions', { ...at(entries[0]), limit: dimensions });
  const commaIsDecimal = entries.some(({ cells }) =>
    cells.some((cell) => cell.includes(',') && !couldBeGrouped(cell)),
  );
  const units = entries[0].cells.map((cell, d) => {
    const unit = /(?<=\d) ?[%°\p{L}]+$/u.exec(cell)?.[0] ?? '';
    return entries.length > 1 && entries.every(({ cells }) => cells[d].endsWith(unit)) ? unit : '';
  });
  const rows = entries.map((entry) =>
    entry.cells.map((cell, d) => {
      const source = entry.lines?.[d] ?? entry;
      if (cell === '') fail('typed-missing-value', at(source));
      const blamed = { line: source.line, text: cell };
      if (!commaIsDecimal && couldBeGrouped(cell)) fail('typed-ambiguous-comma', blamed);
      const value = numberOf(cell.slice(0, cell.length - units[d].length));
      return Number.isNaN(value) ? fail('typed-not-a-number', blamed) : value;
    }),
  );
  const names = entries.some(({ name }) => name)
    ? entries.map(({ name }, row) => name || `P${row + 1}`)
    : null;
  return { rows, names, columns: header?.every(Boolean) ? header : null, layout, namedBy, unused };
}
