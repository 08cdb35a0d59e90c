import { mostCommon } from '../../table/file/grid.ts';
import { type Entries, type Entry, startsLikeNumber } from './cells.ts';
import { at, fail } from './mistakes.ts';

// Which cells of the entries are names, and which are coordinates.

const NAME_HEADING =
  /^(?:#|i|id|no\.?|n[°º]|name|index|(?:data )?points?|obs\.?|observation|subject|individual|object|item|sample|instance|record|case|.*[ _](?:id|no\.?)|点|.*番号|名前|個体|データ|サンプル)$/i;
const LABEL_HEADING = /^(?:cluster|class|label|group|クラスター?|クラス|ラベル|グループ)$/i;
const AXIS = /^(?:[xyz]|[xvf]\d)$/i;

/** Entries of equal length whose cells should all be numbers. `header` has one heading for each. */
export interface Table extends Entries {
  namedBy: string | null;
}

export function tableOf(written: Entries): Table {
  const read = stacked(written);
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
  const header = read.header && withNameHeading(read.header, entries[0].name ? expected + 1 : expected);
  const lacking = expected - (header?.length ?? Number.NaN);
  const headings =
    lacking === 1
      ? ['', ...(header ?? [])]
      : lacking === 0 || (lacking === -1 && entries[0].name)
        ? header?.slice(-expected)
        : null;
  if (read.header && !headings) unused.push(read.header.join(' '));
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
      (naming === undefined ? (lacking === -1 && headings ? header?.[0] : null) : headings?.[naming]) || null,
    unused,
  };
}

/** Between spaces, "Data point" and "Sr. No." fall into two headings. */
function withNameHeading(header: string[], width: number): string[] {
  const words = header.length - width + 1;
  const first = header.slice(0, words).join(' ');
  return words > 1 && NAME_HEADING.test(first) ? [first, ...header.slice(words)] : header;
}

/** A table that is printed in two or more blocks side by side, each with its names, as one block. */
function stacked(read: Entries): Entries {
  const { entries, header } = read;
  const width = entries[0].cells.findIndex((cell, d) => d > 0 && !startsLikeNumber(cell));
  const repeats = ({ cells }: Entry): boolean =>
    cells.length % width === 0 && cells.every((cell, d) => startsLikeNumber(cell) === d % width > 0);
  if (width < 2 || !entries.every(repeats) || (header && header[0] !== header[width])) return read;
  const blocks = Array.from({ length: entries[0].cells.length / width }, (_, block) =>
    entries.map((entry) => ({ ...entry, cells: entry.cells.slice(block * width, (block + 1) * width) })),
  );
  return {
    ...read,
    header: header?.slice(0, width) ?? null,
    entries: blocks.flat().filter(({ cells }) => cells.length > 0),
  };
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
function counts(entries: Entry[], fromAnywhere = false): boolean {
  const first = Number(entries[0].cells[0]);
  return (
    (fromAnywhere || first === 0 || first === 1) &&
    entries.every(({ cells }, row) => /^\d+\.?$/.test(cells[0]) && Number(cells[0]) === first + row)
  );
}

/** The table without a first column that may number the points, or a last one that may hold their classes. */
export function numberedTable(
  table: Table,
  namesRow?: (cells: string[]) => boolean,
): { table: Table; likely: boolean } | null {
  const { entries, header } = table;
  const width = entries[0].cells.length;
  const headed =
    !!header &&
    (NAME_HEADING.test(header[0]) ||
      (header[0] === '' && counts(entries, true)) ||
      /[^A-Z]I[Dd]$/.test(header[0])) &&
    new Set(entries.map(({ cells }) => cells[0])).size === entries.length;
  const known = !!namesRow && entries.every(({ cells }) => namesRow(cells));
  const counting =
    entries.length > 1 &&
    counts(entries, !!header) &&
    (width > 2 || !!header || !!namesRow) &&
    !AXIS.test(header?.[0] ?? '');
  // A heading too few may be R's row names, or a title: "Data" above two columns.
  const from = width > 1 && (headed || known || counting || header?.[0] === '') ? 1 : 0;
  const to = header && width > from + 1 && LABEL_HEADING.test(header[width - 1]) ? width - 1 : width;
  if (from === 0 && to === width) return null;
  const naming = from === 1 && !entries[0].name;
  return {
    // Five rows that count up by chance are rare; three are not.
    likely:
      headed || known || to < width || (width > 2 && counts(entries) && (!!header || entries.length >= 5)),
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

export function turned({ entries, header, namedBy, unused }: Table): Table {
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
