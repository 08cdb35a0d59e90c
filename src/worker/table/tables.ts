import type { RawData } from '../../data/dataset.ts';
import { type Problem, ProblemError, toProblem } from '../../data/problem.ts';
import { type EncodingChoice, encodingChoices } from '../../data/table/file/decode.ts';
import { type Contents, openFile } from '../../data/table/file/open.ts';
import { irisCsv } from '../../data/table/iris.ts';
import { iris } from '../../data/table/kind.ts';
import { readTable } from '../../data/table/read/read.ts';
import { checkUsable, pointsOf, selectRows, type UsedCells } from '../../data/table/selection.ts';
import { isWorkbook, type Pauser, type TableSource } from '../../data/table/source.ts';
import { excerpt, summarise, type TableSummary } from '../../data/table/summary.ts';
import { rowAt, type Table } from '../../data/table/table.ts';
import { cached } from '../cache.ts';

/** A table that was read, or why it could not be, with what the user needs to try again. */
export interface TableReport {
  summary: TableSummary | null;
  problem: Problem | null;
  sheets: string[];
  encodings: EncodingChoice[];
}

export interface TableRow {
  line: number;
  /** The first few columns, then the clustered ones. */
  cells: { name: string; text: string }[];
  /** How many columns that leaves out. */
  more: number;
}

const ROW_CELLS = 12;

/** The built-in table comes with the worker, not with the request. */
export function bytesOf({ id, bytes }: TableSource): Uint8Array<ArrayBuffer> {
  return id === iris().id ? new TextEncoder().encode(irisCsv()) : (bytes as Uint8Array<ArrayBuffer>);
}

function partOf(job: Pauser, from: number, to: number): Pauser {
  return {
    pause: (fraction) => job.pause(fraction === undefined ? undefined : from + fraction * (to - from)),
  };
}

/** The share of the progress bar that goes to getting at a file's contents. */
function openingShare(source: TableSource): number {
  return isWorkbook(source) ? 0.9 : 0.1;
}

function contentsOf(source: TableSource, job: Pauser): Promise<Contents> {
  const {
    id,
    options: { encoding },
  } = source;
  return cached('contents', [id, encoding], () =>
    openFile(new Blob([bytesOf(source)]), encoding, partOf(job, 0, openingShare(source))),
  );
}

export async function loadTable(
  source: TableSource,
  job: Pauser,
): Promise<{ table: Table; selection: UsedCells }> {
  const { id, options, columns, rows } = source;
  const table = await cached('table', [id, options], async () =>
    readTable(await contentsOf(source, job), options, partOf(job, openingShare(source), 1)),
  );
  return {
    table,
    selection: await cached('selection', [id, options, columns, rows], async () =>
      selectRows(table, columns, rows),
    ),
  };
}

export async function tablePoints(source: TableSource, job: Pauser): Promise<RawData> {
  const { table, selection } = await loadTable(source, job);
  return pointsOf(table, selection);
}

export async function describeTable(source: TableSource, job: Pauser): Promise<TableReport> {
  const report: TableReport = { summary: null, problem: null, sheets: [], encodings: [] };
  try {
    const contents = await contentsOf(source, job);
    if ('sheets' in contents) report.sheets = contents.sheets.map(({ name }) => name);
    const { table, selection } = await loadTable(source, job);
    report.summary = summarise(table, selection);
    checkUsable(selection);
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    report.problem = toProblem(error);
    if (report.problem.code === 'table-encoding')
      report.encodings = await encodingChoices(new Blob([bytesOf(source)]), report.problem.params.byte);
  }
  return report;
}

/** The row that a point came from. */
export async function tableRow(
  { source, point }: { source: TableSource; point: number },
  job: Pauser,
): Promise<TableRow | null> {
  const { table, selection } = await loadTable(source, job);
  if (!(point in selection.rows)) return null;
  const { line, cells } = rowAt(table, selection.rows[point]);
  const filled = [...table.columns.keys()].filter((column) => table.columns[column].kind !== 'empty');
  const shown = [...new Set([...filled.slice(0, 3), ...selection.columns, ...filled])].slice(0, ROW_CELLS);
  return {
    line,
    cells: shown
      .sort((a, b) => a - b)
      .map((column) => ({ name: excerpt(table.columns[column].name), text: excerpt(cells[column]) })),
    more: filled.length - shown.length,
  };
}
