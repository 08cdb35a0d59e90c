import { type CellObject, CFB, read, utils, type WorkBook, type WorkSheet } from '@e965/xlsx';
import { strFromU8, unzipSync } from 'fflate';
import { ProblemError } from '../../problem.ts';
import { tableProblem } from '../problems.ts';
import { TABLE_LIMITS } from '../source.ts';
import { numberFormatter } from './formats.ts';
import type { Cell } from './grid.ts';
import type { Sheet, Workbook } from './sheets.ts';

/** Which sheets are hidden and which one is on top. */
interface View {
  hidden: (string | undefined)[];
  active: string | undefined;
}

const OPTIONS = { dense: true, cellNF: true, cellText: false, cellHTML: false, cellFormula: false };
/** In an .xls file: the record that describes the window, and where it has the number of the active sheet. */
const WINDOW_RECORD = 0x3d;
const ACTIVE_SHEET_OFFSET = 14;

/** Reads .xlsx, .xls and .ods. It cannot be paused. */
export function readWorkbook(bytes: Uint8Array): Workbook {
  try {
    const parts = bytes[0] === 'P'.charCodeAt(0) ? checkedParts(bytes) : null;
    const xls = parts ? null : workbookStream(bytes);
    const book = read(bytes, OPTIONS);
    const { hidden, active } = parts?.includes('content.xml')
      ? openDocumentView(bytes)
      : excelView(book, xls);
    const format = numberFormatter(Boolean(book.Workbook?.WBProps?.date1904));
    const sheets = book.SheetNames.filter((name) => book.Sheets[name]?.['!type'] !== 'chart').map(
      (name): Sheet => ({ name, hidden: hidden.includes(name), ...filledCells(book.Sheets[name], format) }),
    );
    if (sheets.length === 0) throw tableProblem('table-empty');
    return { sheets, active };
  } catch (error) {
    if (error instanceof ProblemError) throw error;
    throw tableProblem(/password|encrypt/i.test(`${error}`) ? 'table-password' : 'table-broken-workbook');
  }
}

/** The names in a zip archive, once it is known to be a workbook within the limit. Nothing is unpacked. */
function checkedParts(bytes: Uint8Array): string[] {
  const names: string[] = [];
  let size = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      names.push(name);
      size += originalSize;
      return false;
    },
  });
  if (!names.some((name) => /^(?:xl\/|content\.xml$)/i.test(name)))
    throw tableProblem(names.includes('[Content_Types].xml') ? 'table-not-a-table' : 'table-archive');
  if (size > TABLE_LIMITS.unpackedMegabytes * 1e6)
    throw tableProblem('table-workbook-too-large', { limit: TABLE_LIMITS.unpackedMegabytes });
  return names;
}

/** The records of an .xls file. Other programs use the same container, and so does an .xlsx with a password. */
function workbookStream(bytes: Uint8Array): DataView {
  const container = CFB.read(bytes, { type: 'array' });
  if (CFB.find(container, 'EncryptedPackage')) throw tableProblem('table-password');
  const stream = CFB.find(container, 'Workbook') ?? CFB.find(container, 'Book');
  if (!stream) throw tableProblem('table-not-a-table');
  return new DataView(Uint8Array.from(stream.content).buffer);
}

function excelView({ SheetNames, Workbook: properties }: WorkBook, xls: DataView | null): View {
  let tab = (properties as { WBView?: { activeTab?: number }[] } | undefined)?.WBView?.[0]?.activeTab ?? 0;
  // Each record is its type, its length and its content.
  for (
    let at = 0;
    xls && at + ACTIVE_SHEET_OFFSET + 2 <= xls.byteLength;
    at += 4 + xls.getUint16(at + 2, true)
  ) {
    if (xls.getUint16(at, true) !== WINDOW_RECORD) continue;
    tab = xls.getUint16(at + ACTIVE_SHEET_OFFSET, true);
    break;
  }
  return { hidden: SheetNames.filter((_, i) => properties?.Sheets?.[i]?.Hidden), active: SheetNames[tab] };
}

/** The library reads neither from .ods. There, a sheet is hidden by its style. */
function openDocumentView(bytes: Uint8Array): View {
  const parts = unzipSync(bytes, { filter: ({ name }) => name === 'content.xml' || name === 'settings.xml' });
  const [content, settings] = ['content.xml', 'settings.xml'].map((name) =>
    strFromU8(parts[name] ?? new Uint8Array()),
  );
  const entities: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
  const unescaped = (xml?: string): string | undefined =>
    xml?.replace(/&(\w+);/g, (_, name) => entities[name]);
  const attribute = (tag: string, name: string): string | undefined =>
    unescaped(new RegExp(` ${name}="([^"]*)"`).exec(tag)?.[1]);
  const hiding = (
    content.match(/<style:style [^>]*>\s*<style:table-properties [^>]*table:display="false"/g) ?? []
  ).map((tag) => attribute(tag, 'style:name'));
  return {
    hidden: (content.match(/<table:table [^>]*>/g) ?? [])
      .filter((tag) => hiding.includes(attribute(tag, 'table:style-name')))
      .map((tag) => attribute(tag, 'table:name')),
    active: unescaped(/config:name="ActiveTable"[^>]*>([^<]*)/.exec(settings)?.[1]),
  };
}

/** Walks the cells that exist, never the sheet's extent, which one coloured cell can stretch to billions. */
function filledCells(
  sheet: WorkSheet | undefined,
  format: (value: number, code: string) => Cell,
): Pick<Sheet, 'rows' | 'columns'> {
  const data: CellObject[][] = sheet?.['!data'] ?? [];
  const isFilled = ({ t, v }: CellObject): boolean =>
    t !== 'z' && (t === 'e' || (v !== undefined && v !== ''));
  const used: number[] = [];
  data.forEach((row) => {
    row.forEach((cell, column) => {
      if (isFilled(cell)) used[column] = column;
    });
  });
  const columns = used.flat();
  const positions: number[] = [];
  for (const [position, column] of columns.entries()) positions[column] = position;

  const contentOf = (cell: CellObject): Cell => {
    if (cell.t === 'e') return utils.format_cell(cell) || '#VALUE!';
    if (typeof cell.v === 'number') return format(cell.v, `${cell.z ?? 'General'}`);
    return typeof cell.v === 'boolean' ? `${cell.v}`.toUpperCase() : `${cell.v}`;
  };
  const rows: Sheet['rows'] = [];
  data.forEach((row, index) => {
    const cells: Cell[] = [];
    row.forEach((cell, column) => {
      if (isFilled(cell)) cells[positions[column]] = contentOf(cell);
    });
    if (cells.length > 0) rows.push({ index, cells });
  });
  return { rows, columns };
}
