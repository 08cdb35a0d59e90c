import { CFB, read as readBook, utils } from '@e965/xlsx';
import { zipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { readWorkbook } from '../../../../src/data/table/file/workbook/read.ts';
import { writeWorkbook } from '../../../../src/data/table/write/excel.ts';
import { finish } from '../../../../src/kmeans/work.ts';
import { rewritten, workbookOf } from '../../../support/workbook.js';
import { exported, fixture, job, labelled, read } from './reading.ts';

const file = (name) => fixture(`workbooks/${name}`);
const exportOf = async (bytes) =>
  Papa.parse(await exported(bytes), { header: true, skipEmptyLines: true }).data;
const table = (name) => [
  [name, 'b'],
  [1.5, 2],
  [7, 3],
  [4, 9],
];

test.each(
  Object.entries({
    'chart-sheet.xlsx': { rowsUsed: 30 },
    'date-out-of-range.xlsx': { rowsUsed: 30, names: ['a', 'b'] },
    'cells-without-references.xlsx': { rowsUsed: 30 },
    'hidden-sheet.xlsx': { sheet: 'Data' },
    'hidden-sheet.xls': { sheet: 'Data' },
    'hidden-sheet.ods': { sheet: 'Data' },
    'date-formats.xlsx': { names: ['a', 'b'] },
    'far-coloured-cell.xlsx': { rowCount: 12, rowsUsed: 12 },
    'far-stray-value.xlsx': { rowsUsed: 12, names: ['a', 'b'] },
  }),
)('%s', async (name, expected) => {
  expect(await read(file(name))).toMatchObject({ ...expected, questions: [] });
});

test('dates and durations are exported as they are shown', async () => {
  expect((await exportOf(file('date-formats.xlsx')))[0]).toMatchObject({
    dur: '43:12:00',
    lap: '01:43.7',
    wareki: '令和5年3月19日',
    jp: '2023年3月19日',
    iso: '2023-03-19T12:00:00',
  });
});

test.each(['xlsx', 'xls', 'ods'])('dates that count from 1904, in .%s', async (type) => {
  expect((await exportOf(file(`dates-from-1904.${type}`)))[0].when).toBe('2024-01-01');
});

test.each(['xlsx', 'xls', 'ods'])(
  'codes, durations and errors in .%s are exported as shown',
  async (type) => {
    const [first, second] = await exportOf(file(`shown-values.${type}`));
    expect([first.zip, first.dur, second.check, first.wait]).toEqual(['02114', '34:48', '#DIV/0!', '7.5']);
    expect((await read(file(`shown-values.${type}`))).kinds).toMatchObject({
      zip: 'id',
      dur: 'date',
      wait: 'number',
    });
  },
);

test('a rounded number is clustered and exported in full, and a duration can be clustered in days', async () => {
  const row = (v) => [
    { t: 'n', v, z: '0.0%' },
    { t: 'n', v: 1.5, z: '[h]:mm' },
  ];
  const bytes = workbookOf({ A: [['share', 'wait'], row(1 / 3), row(0.5)] });
  expect((await read(bytes, {}, [0, 1])).points[0]).toEqual([1 / 3, 1.5]);
  expect((await exportOf(bytes))[0].share).toBe(`${1 / 3}`);
});

test('the sheet that a workbook opens on is the table, unless it is a cover', async () => {
  const opensOn = (tab) =>
    rewritten(workbookOf({ Cover: [['Version', 2]], Old: table('old'), New: table('new') }), {
      'xl/workbook.xml': (xml) =>
        xml.replace('<sheets>', `<bookViews><workbookView activeTab="${tab}"/></bookViews>$&`),
    });
  expect([(await read(opensOn(2))).sheet, (await read(opensOn(0))).sheet]).toEqual(['New', 'Old']);
});

test('so is the one on top in .xls and .ods', async () => {
  const setting =
    '<config:config-item config:name="ActiveTable" config:type="string">A &amp; B</config:config-item>';
  const ods = rewritten(workbookOf({ Old: table('old'), 'A & B': table('new') }, 'ods'), {
    'settings.xml': () => setting,
  });
  expect([(await read(file('second-sheet.xls'))).sheet, (await read(ods)).sheet]).toEqual(['New', 'A & B']);
});

test('a value in the last cell of the sheet adds one row and one column', async () => {
  const bytes = rewritten(workbookOf({ A: table('a') }), {
    'xl/worksheets/sheet1.xml': (xml) =>
      xml.replace('</sheetData>', '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>$&'),
  });
  const { rowCount, rowsUsed, columns } = await read(bytes);
  expect([rowCount, rowsUsed, columns.length]).toEqual([4, 3, 3]);
});

test.each(['shown-values', 'date-formats', 'dates-from-1904', 'hidden-sheet', 'chart-sheet'])(
  'the quick way through plain cells reads %s as the library does',
  (name) => {
    const bytes = file(`${name}.xlsx`);
    // With its attributes in single quotes, no cell is plain.
    const requoted = rewritten(bytes, {
      'xl/worksheets/sheet1.xml': (xml) => xml.replace(/<c r="(\w+)"/g, "<c r='$1'"),
    });
    expect(finish(readWorkbook(bytes))).toEqual(finish(readWorkbook(requoted)));
  },
);

test('a long sheet is read whole, with rising progress', async () => {
  const rows = Array.from({ length: 20_000 }, (_, i) => [i + 0.5, `東京 ${i}`, i % 9 ? i % 2 === 0 : 'x']);
  const bytes = workbookOf({ A: [['a', 'b', 'c'], ...rows] });
  const seen = [...readWorkbook(bytes)];
  expect([seen.length > 2, seen]).toEqual([true, seen.toSorted()]);
  const { cells } = await read(bytes);
  expect(
    JSON.stringify(cells) ===
      JSON.stringify(rows).replace(/true|false/g, (flag) => `"${flag.toUpperCase()}"`),
  ).toBe(true);
});

function compoundFile(stream) {
  const container = CFB.utils.cfb_new();
  CFB.utils.cfb_add(container, stream, [1, 2, 3]);
  return Uint8Array.from(CFB.write(container));
}

test.each([
  ['a zip of CSV files', zipSync({ 'a.csv': Buffer.from('a,b') }), 'table-archive'],
  ['a Word file', compoundFile('WordDocument'), 'table-not-a-table'],
  ['a workbook with a password', compoundFile('EncryptedPackage'), 'table-password'],
  ['an .xls file that is cut short', file('hidden-sheet.xls').subarray(0, 700), 'table-broken-workbook'],
  ['an empty workbook', workbookOf({ A: [] }), 'table-empty'],
])('%s is refused with its cause', async (_, bytes, code) => {
  await expect(read(bytes)).rejects.toMatchObject({ code });
});

async function excelExport(content, names) {
  const blob = await writeWorkbook(labelled(await read(content), names), [['profile']], job);
  return readBook(await blob.arrayBuffer(), { cellNF: true });
}

test('Export Excel keeps text as text and numbers as numbers', async () => {
  const book = await excelExport(
    'id;x;note;card;fee\n007;-1,50;=1+1;4111111111111111111;5 €\n012;2.000,5;1-2;4111111111111111222;7 €\n150;NA;3;4111111111111111333;9 €',
    ['=cheap'],
  );
  expect(book.SheetNames).toEqual(['Rows', 'Profiles']);
  expect(utils.sheet_to_json(book.Sheets.Rows, { header: 1 })).toEqual([
    ['id', 'x', 'note', 'card', 'fee', 'cluster', 'cluster_name'],
    ['007', -1.5, '=1+1', '4111111111111111111', '5 €', 'A', '=cheap'],
    ['012', 2000.5, '1-2', '4111111111111111222', '7 €', 'B', 'B'],
    [150, 'NA', '3', '4111111111111111333', '9 €'],
  ]);
  expect(book.Sheets.Rows.C2.f).toBeUndefined();
});

test('any text comes back from Export Excel as it was', async () => {
  const texts = ['<a & "b">', ' two\nlines ', '_x000D_', 'bell\x07', '東京😀'];
  const book = await excelExport(Papa.unparse([['note', 'x'], ...texts.map((text, i) => [text, i * i])]));
  expect(utils.sheet_to_json(book.Sheets.Rows).map(({ note }) => note)).toEqual(texts);
});

test("Export Excel keeps a workbook's sheet name and formats", async () => {
  expect((await excelExport(file('hidden-sheet.xlsx'))).SheetNames).toEqual(['Data', 'Profiles']);
  const { D2, F2 } = (await excelExport(file('shown-values.xlsx'))).Sheets.Sheet;
  expect([D2.w, D2.v, F2.w]).toEqual(['02114', 2114, '34:48']);
  expect((await excelExport(file('dates-from-1904.xlsx'))).Sheets.Sheet.C2.w).toBe('2024-01-01');
});
