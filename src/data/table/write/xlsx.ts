import { strToU8, Zip, ZipDeflate } from 'fflate';
import type { Cell, Cells } from '../file/grid.ts';

// SheetJS holds a whole workbook as one string while it writes, at over a kilobyte a cell. This streams.

export interface SheetRows {
  name: string;
  /** The first row is the header. */
  batches: AsyncIterable<Cells[]> | Iterable<Cells[]>;
}

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
const PROLOGUE = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
/** The formats that follow the reader's locale are known by their numbers. A workbook's own start at 164. */
const BUILT_IN: Record<string, number> = { 'm/d/yy': 14, 'm/d/yy h:mm': 22 };
const FIRST_OWN_FORMAT = 164;
/** Styles 0 and 1 are plain and bold. */
const FIRST_FORMAT_STYLE = 2;
const WIDTHS = { least: 11, most: 40 };
const FROZEN_HEADER =
  '<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" state="frozen"/></sheetView></sheetViews>';

/** What XML cannot hold is written as Excel does, `_x0001_`, and so is the start of a text that looks like that. */
function escaped(text: string): string {
  return text.replace(/[&<>"\p{Cc}\ufffe\uffff]|_(?=x[\da-fA-F]{4}_)/gu, (character) => {
    const code = character.charCodeAt(0);
    return /[&<>"\t\n\r]/.test(character) ? `&#${code};` : `_x${code.toString(16).padStart(4, '0')}_`;
  });
}

function columnLetters(column: number): string {
  return (
    (column < 26 ? '' : columnLetters(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26))
  );
}

/** A string is always text: it is never taken for a formula, a date or a number. */
function cellXml(cell: Cell, place: string, bold: boolean, formats: string[]): string {
  if (typeof cell === 'number') return Number.isFinite(cell) ? `<c r="${place}"><v>${cell}</v></c>` : '';
  if (typeof cell === 'string') {
    const text = `<is><t xml:space="preserve">${escaped(cell)}</t></is>`;
    return cell && `<c r="${place}"${bold ? ' s="1"' : ''} t="inlineStr">${text}</c>`;
  }
  if (!formats.includes(cell.format)) formats.push(cell.format);
  return `<c r="${place}" s="${FIRST_FORMAT_STYLE + formats.indexOf(cell.format)}"><v>${cell.value}</v></c>`;
}

/** Wide enough for the first rows, because a date in a narrow column shows as ####. */
function widthsXml(rows: Cells[]): string {
  const columns = rows[0].map((_, column) => {
    const shown = rows
      .slice(0, 50)
      .map((cells) => (typeof cells[column] === 'number' ? '' : `${cells[column] ?? ''}`));
    const longest = Math.max(...shown.map((text) => text.replace(/[^ -\u2e7f]/g, '..').length));
    const width = Math.min(WIDTHS.most, Math.max(WIDTHS.least, longest + 2));
    return `<col min="${column + 1}" max="${column + 1}" width="${width}" customWidth="1"/>`;
  });
  return `<cols>${columns.join('')}</cols>`;
}

function stylesXml(formats: string[]): string {
  const idOf = (code: string, i: number): number => BUILT_IN[code] ?? FIRST_OWN_FORMAT + i;
  const own = formats.map(
    (code, i) => `<numFmt numFmtId="${FIRST_OWN_FORMAT + i}" formatCode="${escaped(code)}"/>`,
  );
  const style = (format: number, font = 0): string =>
    `<xf numFmtId="${format}" fontId="${font}" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>`;
  const font = (weight: string): string => `<font>${weight}<sz val="11"/><name val="Calibri"/></font>`;
  const fill = (pattern: string): string => `<fill><patternFill patternType="${pattern}"/></fill>`;
  return [
    `<styleSheet xmlns="${MAIN}">${own.length > 0 ? `<numFmts>${own.join('')}</numFmts>` : ''}`,
    `<fonts>${font('')}${font('<b/>')}</fonts><fills>${fill('none')}${fill('gray125')}</fills><borders><border/></borders>`,
    '<cellStyleXfs><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>',
    `<cellXfs>${style(0)}${style(0, 1)}${formats.map((code, i) => style(idOf(code, i))).join('')}</cellXfs>`,
    '<cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>',
  ].join('');
}

/** The parts that tie the sheets together, by their paths. */
function indexParts(names: string[]): Record<string, string> {
  const each = (xml: (number: number, name: string) => string): string =>
    names.map((name, i) => xml(i + 1, name)).join('');
  const relations = (xml: string): string =>
    `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${xml}</Relationships>`;
  const relation = (id: string, type: string, target: string): string =>
    `<Relationship Id="${id}" Type="${RELATIONS}/${type}" Target="${target}"/>`;
  const part = (path: string, type: string): string =>
    `<Override PartName="/xl/${path}.xml" ContentType="${TYPE}.${type}+xml"/>`;
  return {
    '[Content_Types].xml': [
      `<Types xmlns="${SCHEMAS}/package/2006/content-types">`,
      '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
      part('workbook', 'sheet.main') + part('styles', 'styles'),
      `${each((number) => part(`worksheets/sheet${number}`, 'worksheet'))}</Types>`,
    ].join(''),
    '_rels/.rels': relations(relation('rId1', 'officeDocument', 'xl/workbook.xml')),
    'xl/workbook.xml': [
      `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}"><bookViews><workbookView/></bookViews><sheets>`,
      each((number, name) => `<sheet name="${escaped(name)}" sheetId="${number}" r:id="rId${number}"/>`),
      '</sheets></workbook>',
    ].join(''),
    'xl/_rels/workbook.xml.rels': relations(
      each((number) => relation(`rId${number}`, 'worksheet', `worksheets/sheet${number}.xml`)) +
        relation('rId0', 'styles', 'styles.xml'),
    ),
  };
}

export async function writeXlsx(sheets: SheetRows[]): Promise<Blob> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk as Uint8Array<ArrayBuffer>));
  const open = (path: string): ((xml: string, last?: boolean) => void) => {
    const part = new ZipDeflate(path, { level: 1 });
    zip.add(part);
    part.push(strToU8(PROLOGUE));
    return (xml, last) => part.push(strToU8(xml), last);
  };
  for (const [path, xml] of Object.entries(indexParts(sheets.map(({ name }) => name)))) open(path)(xml, true);
  const formats: string[] = [];
  for (const [i, { batches }] of sheets.entries()) {
    const write = open(`xl/worksheets/sheet${i + 1}.xml`);
    const letters: string[] = [];
    let line = 0;
    for await (const rows of batches) {
      let xml = line === 0 ? `<worksheet xmlns="${MAIN}">${FROZEN_HEADER}${widthsXml(rows)}<sheetData>` : '';
      for (const cells of rows) {
        xml += `<row r="${++line}">`;
        for (const [column, cell] of cells.entries()) {
          letters[column] ??= columnLetters(column);
          xml += cellXml(cell, letters[column] + line, line === 1, formats);
        }
        xml += '</row>';
      }
      write(xml);
    }
    write('</sheetData></worksheet>', true);
  }
  open('xl/styles.xml')(stylesXml(formats), true);
  zip.end();
  return new Blob(chunks, { type: `${TYPE}.sheet` });
}
