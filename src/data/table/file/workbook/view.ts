import { CFB, type WorkBook } from '@e965/xlsx';
import { strFromU8 } from 'fflate';
import { tableProblem } from '../../problems.ts';
import type { Parts } from './archive.ts';

/** Which sheets are hidden and which one is on top, by their names in `SheetNames`. */
export interface View {
  hidden: (string | undefined)[];
  active: string | undefined;
}

/** In an .xls file: the record that describes the window, and where it has the number of the active sheet. */
const WINDOW_RECORD = 0x3d;
const ACTIVE_SHEET_OFFSET = 14;

/** The position of the sheet on top of an .xls file. Other programs use its container, and so does a locked .xlsx. */
export function activeTabOfXls(bytes: Uint8Array): number {
  const container = CFB.read(bytes, { type: 'array' });
  if (CFB.find(container, 'EncryptedPackage')) throw tableProblem('table-password');
  const stream = CFB.find(container, 'Workbook') ?? CFB.find(container, 'Book');
  if (!stream) throw tableProblem('table-not-a-table');
  const records = new DataView(Uint8Array.from(stream.content).buffer);
  // Each record is its type, its length and its content.
  for (
    let at = 0;
    at + ACTIVE_SHEET_OFFSET + 2 <= records.byteLength;
    at += 4 + records.getUint16(at + 2, true)
  ) {
    if (records.getUint16(at, true) === WINDOW_RECORD)
      return records.getUint16(at + ACTIVE_SHEET_OFFSET, true);
  }
  return 0;
}

export function excelView({ SheetNames, Workbook: properties }: WorkBook, activeTab?: number): View {
  const windows = (properties as { WBView?: { activeTab?: number }[] } | undefined)?.WBView;
  return {
    hidden: SheetNames.filter((_, i) => properties?.Sheets?.[i]?.Hidden),
    active: SheetNames[activeTab ?? windows?.[0]?.activeTab ?? 0],
  };
}

/** The library reads neither from .ods. There, a sheet is hidden by its style. */
export function openDocumentView(parts: Parts): View {
  const [content, settings] = ['content.xml', 'settings.xml'].map((path) =>
    strFromU8(parts[path] ?? new Uint8Array()),
  );
  const attribute = (tag: string, name: string): string | undefined =>
    new RegExp(` ${name}="([^"]*)"`).exec(tag)?.[1];
  const styles =
    content.match(/<style:style [^>]*>\s*<style:table-properties [^>]*table:display="false"/g) ?? [];
  const hiding = styles.map((tag) => attribute(tag, 'style:name'));
  return {
    hidden: (content.match(/<table:table [^>]*>/g) ?? [])
      .filter((tag) => hiding.includes(attribute(tag, 'table:style-name')))
      .map((tag) => attribute(tag, 'table:name')),
    active: /config:name="ActiveTable"[^>]*>([^<]*)/.exec(settings)?.[1],
  };
}
