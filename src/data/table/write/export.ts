import { clusterLetter } from '../../cluster-name.ts';
import type { Cell } from '../file/grid.ts';
import { isNumber } from '../read/numbers.ts';
import type { UsedCells } from '../selection.ts';
import { type Pauser, SEPARATORS } from '../source.ts';
import { rowBatches, type Table } from '../table.ts';
import { asSpreadsheetText } from './formula.ts';

/** How the cells of a file are written. */
export interface Dialect {
  separator: string;
  decimal: string;
}

/** Without it, Excel reads UTF-8 as the system's own encoding. */
const BYTE_ORDER_MARK = '\ufeff';
const NEEDS_CARE = /[",;|\t\r\n]|^[-+=@＝＠－＋\s]|\s$/;

/** The input's own, except that spaces cannot hold an empty cell and mean nothing to a spreadsheet. */
export function dialectOf({ separator, decimal }: Table): Dialect {
  if (separator === null) return { separator: ',', decimal: '.' };
  const fallback = decimal === 'comma' ? ';' : ',';
  return {
    separator: separator === 'space' || separator === 'none' ? fallback : SEPARATORS[separator],
    decimal: decimal === 'comma' ? ',' : '.',
  };
}

function writeCell(cell: Cell, { separator, decimal }: Dialect): string {
  let text = typeof cell === 'number' ? `${cell}`.replace('.', decimal) : cell;
  if (!NEEDS_CARE.test(text)) return text;
  if (!isNumber(text)) text = asSpreadsheetText(text);
  return text.includes(separator) || /["\r\n]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function writeLine(cells: Cell[], dialect: Dialect): string {
  return `${cells.map((cell) => writeCell(cell, dialect)).join(dialect.separator)}\r\n`;
}

function fileOf(parts: BlobPart[], { separator }: Dialect): Blob {
  return new Blob([BYTE_ORDER_MARK, ...parts], {
    type: separator === '\t' ? 'text/tab-separated-values' : 'text/csv',
  });
}

/** `cluster`, or `cluster_2` beside the one from an earlier export. */
export function labelHeading({ columns }: Table): string {
  const taken = new Set(columns.map(({ name }) => name.toLowerCase()));
  let heading = 'cluster';
  for (let n = 2; taken.has(heading); n++) heading = `cluster_${n}`;
  return heading;
}

/** Every row as it was, plus its cluster's name. `labels` has one entry per row of the selection. */
export async function writeLabelled(
  table: Table,
  selection: UsedCells,
  labels: ArrayLike<number>,
  job: Pauser,
): Promise<Blob> {
  const dialect = dialectOf(table);
  const { header, headings } = table.layout;
  const names = header ? headings : table.columns.map(({ name }) => name);
  const parts: BlobPart[] = [writeLine([...names, labelHeading(table)], dialect)];
  let point = 0;
  for await (const [rows, first] of rowBatches(table, job)) {
    let text = '';
    for (const [i, cells] of rows.entries()) {
      for (let column = 0; column < names.length; column++) {
        text += writeCell(cells[column] ?? '', dialect) + dialect.separator;
      }
      text += selection.rows[point] === first + i ? `${clusterLetter(labels[point++])}\r\n` : '\r\n';
    }
    // A Blob at once, so that the text is never all in memory.
    parts.push(new Blob([text]));
  }
  return fileOf(parts, dialect);
}

export interface NamedCentroid {
  name: string;
  size: number;
  /** In the file's own units. */
  centroid: number[];
}

export function writeCentroids(
  clusters: NamedCentroid[],
  columns: readonly string[],
  dialect: Dialect,
): Blob {
  // A spreadsheet keeps 15 digits; those beyond are rounding from scaling there and back.
  const rows = clusters.map(({ name, size, centroid }) => [
    name,
    size,
    ...centroid.map((value) => Number(value.toPrecision(15))),
  ]);
  return fileOf(
    [['cluster', 'size', ...columns], ...rows].map((cells) => writeLine(cells, dialect)),
    dialect,
  );
}
