/** `space` stands for any run of spaces and tabs, and `tabs` for any run of tabs; `none` reads each line as one cell. */
export const SEPARATORS = {
  comma: ',',
  semicolon: ';',
  tab: '\t',
  tabs: '\t',
  bar: '|',
  space: ' ',
  none: '\x1f',
};
export type Separator = keyof typeof SEPARATORS;
export type DecimalMark = 'point' | 'comma';

/** How to read a file. Whatever is left out is worked out from the file, except the encoding: UTF-8. */
export interface ReadOptions {
  encoding?: string;
  sheet?: string;
  separator?: Separator;
  /** The line that holds the column names, or 0 for none. */
  headerLine?: number;
  decimal?: DecimalMark;
  /** A number or word that means "missing" in every column. */
  missing?: string;
  /** For each suspicious value that the user was asked about: whether it means "missing". */
  sentinels?: Record<number, boolean>;
}

/** All that is needed to read a table again. */
export interface TableSource {
  /** Names the file: two sources with one id hold the same bytes. */
  id: string;
  bytes: Uint8Array;
  name: string;
  options: ReadOptions;
  /** The positions of the columns to cluster, or null for those that are on by default. */
  columns: number[] | null;
  rows?: RowChoices;
  /** By a column's position. */
  preparation?: Record<number, Preparation>;
}

/** What is done to a column before it is clustered. */
export interface Preparation {
  as?: 'log' | 'categories';
  /** Whether a gap takes the median, or the commonest category, instead of costing its row. */
  fill?: boolean;
}

/** By a row's position in the table: false leaves it out, and true puts back one that is out by default. */
export type RowChoices = Record<number, boolean>;

/** The source with some rows left out or put back. A point's row is `selection.rows[point]`. */
export function chooseRows<Source extends { rows?: RowChoices }>(
  source: Source,
  rows: readonly number[],
  clustered: boolean,
): Source {
  return { ...source, rows: { ...source.rows, ...Object.fromEntries(rows.map((row) => [row, clustered])) } };
}

/** The rows that were left out by hand. */
export function leftOutRows({ rows = {} }: TableSource): number[] {
  return Object.entries(rows).flatMap(([row, clustered]) => (clustered ? [] : [Number(row)]));
}

/** Choices of columns and rows go by position, so they end with the sheet, separator or header that they were made for. */
export function withOptions<Source extends TableSource>(source: Source, patch: ReadOptions): Source {
  const options = 'sheet' in patch ? patch : { ...source.options, ...patch };
  const otherCells = 'sheet' in patch || 'separator' in patch || 'headerLine' in patch;
  return {
    ...source,
    options,
    ...(otherCells && { columns: null, rows: undefined, preparation: undefined }),
  };
}

/** Only a guess by the name, for what has to be known before the content is. */
export function isWorkbook({ name }: TableSource): boolean {
  return /\.(?:xls[xmb]?|ods)$/i.test(name);
}

export const TABLE_LIMITS = {
  megabytes: 300,
  unpackedMegabytes: 300,
  rows: 5_000_000,
  columns: 2000,
  cells: 150_000_000,
  /** Of one column. */
  categories: 50,
};
