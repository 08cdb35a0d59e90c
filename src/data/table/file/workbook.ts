import { unzipSync, zipSync } from 'fflate';
import readWorkbook, { type CellValue } from 'read-excel-file/universal';
import { ProblemError } from '../../problem.ts';
import { tableProblem } from '../problems.ts';
import { type Pauser, TABLE_LIMITS } from '../source.ts';
import type { Cell } from './grid.ts';
import type { Sheet } from './sheets.ts';

/** About what a cell takes in a sheet's XML, for estimating progress. */
const CELL_BYTES = 36;
const CELLS_BETWEEN_REPORTS = 20_000;

export async function readSheets(bytes: Uint8Array, job: Pauser): Promise<Sheet[]> {
  try {
    const archive = checkedArchive(bytes);
    let cells = 0;
    // The reader cannot be paused and reports no progress, but it does call this for every number.
    const parseNumber = (text: string): number => {
      if (++cells % CELLS_BETWEEN_REPORTS === 0) {
        job.pause(Math.min(1, (cells * CELL_BYTES) / archive.byteLength)).catch(() => undefined);
      }
      return Number(text);
    };
    const sheets = await readWorkbook(archive, { trim: false, parseNumber });
    return sheets.map(({ sheet, data }) => ({ name: sheet, records: data.map((row) => row.map(toCell)) }));
  } catch (error) {
    throw error instanceof ProblemError ? error : tableProblem('table-broken-workbook');
  }
}

/** The archive, stored without compression, once its parts are known to be within the limits. */
function checkedArchive(bytes: Uint8Array): ArrayBuffer {
  const isXml = ({ name }: { name: string }) => /\.(?:xml|rels)$/.test(name);
  let size = 0;
  unzipSync(bytes, {
    filter(part) {
      if (isXml(part)) size += part.originalSize;
      return false;
    },
  });
  if (size > TABLE_LIMITS.unpackedMegabytes * 1e6) {
    throw tableProblem('table-workbook-too-large', { limit: TABLE_LIMITS.unpackedMegabytes });
  }
  const parts = unzipSync(bytes, { filter: isXml });
  // One stray cell in a far corner would have the reader fill in every cell up to it.
  for (const part of Object.values(parts)) {
    const opening = new TextDecoder().decode(part.subarray(0, 4096));
    const [, letters = '', rows] = /dimension ref="\w+:([A-Z]+)(\d+)"/.exec(opening) ?? [];
    const columns = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    if (columns * Number(rows) > TABLE_LIMITS.cells)
      throw tableProblem('table-too-many-cells', { limit: TABLE_LIMITS.cells });
  }
  return zipSync(parts, { level: 0 }).buffer as ArrayBuffer;
}

function toCell(value: CellValue | null): Cell {
  if (typeof value === 'number' || typeof value === 'string') return value;
  if (value instanceof Date) {
    const rounded = new Date(Math.round(value.getTime() / 1000) * 1000).toISOString();
    return rounded.replace(/^1899-12-3\dT|(?:T00:00:00)?\.000Z$/g, '').replace('T', ' ');
  }
  return value === null ? '' : `${value}`.toUpperCase();
}
