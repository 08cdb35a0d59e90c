import { bracketedEntries } from './brackets.ts';
import { couldBeGrouped, type Entries, type Entry, numberOf } from './cells.ts';
import { numberedTable, type Table, tableOf, turned } from './columns.ts';
import { lineEntries } from './lines.ts';
import { type At, at, fail, TYPED_LIMITS } from './mistakes.ts';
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
  const isDistances = ({ name, cells }: Entry, row: number): boolean =>
    name === table.header?.[row] && numberOf(cells[row]) === 0;
  if (width > 2 && width === entries.length && entries.every(isDistances)) fail('typed-distances', {});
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
      read.each === 'axis' || (axes ? width > entries.length : entries.length === 2 && width > 3);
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
