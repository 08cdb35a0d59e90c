import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { rowAt } from '../../../../src/data/table/table.ts';
import { dialectOf, writeCentroids } from '../../../../src/data/table/write/csv.ts';
import { pythonSnippet } from '../../../../src/data/table/write/python.ts';
import { workbookOf } from '../../../support/workbook.js';
import { exported, fixture, job, read } from './reading.ts';

test('the export keeps cells and separator, and leaves the cluster of a row left out empty', async () => {
  expect(await exported('Title\n\nid;x;note\n007;-1,50;"a;b"\n008;NA;\n\n009;2,0;" c "\n010;3')).toBe(
    '\ufeffid;x;note;cluster\r\n007;-1,50;"a;b";A\r\n008;NA;;\r\n009;2,0;" c ";A\r\n010;3;;B\r\n',
  );
});

test.each(['=1+1', '+SUM(A1)', '-2+3', '@x', ' =1', '＝1', '-A1', '-1+cmd'])(
  '%j is exported as text',
  async (cell) => {
    const [header, row] = Papa.parse(
      await exported(`x,"${cell}"\n-5,"${cell}"\n-1e3,b\n2,c`, { headerLine: 1 }),
    ).data;
    expect([header[1], row[0], row[1]]).toEqual([`'${cell}`, '-5', `'${cell}`]);
  },
);

test('a negative number with a unit comes back as one', async () => {
  const file = fixture('tables/negative-with-unit.csv');
  const { points } = await read(await exported(file));
  expect([points[0], points]).toEqual([[-20, 0.5], (await read(file)).points]);
});

test('an export can be clustered and exported again', async () => {
  const once = await exported('1.5 2\n4 3.5\n');
  expect((await read(once)).kinds).toEqual({ 'column 1': 'number', 'column 2': 'number', cluster: 'label' });
  expect(await exported(once)).toContain('cluster,cluster_2\r\n');
});

test("centroids are written in the input's dialect", async () => {
  const { table, recipes } = await read('=a;b\n1,5;2\n3;4');
  const blob = writeCentroids(
    [{ letter: 'A', name: '', size: 2, centroid: [0.1 + 0.2, -3] }],
    recipes,
    dialectOf(table),
  );
  expect(await blob.text()).toBe("cluster;size;'=a;b\r\nA;2;0,3;-3\r\n");
});

test('text stays within its quotes in the Python snippet', async () => {
  const text = 'a,"b\'\'\'""\nimport os"\n1,2\n4,3\u202e';
  const clusters = [{ letter: 'A', name: '', size: 2, centroid: [1, 2] }];
  for (const origin of [{ name: null }, { name: text }]) {
    const code = await pythonSnippet(
      {
        ...(await read(text)),
        origin,
        clusters,
        standardise: true,
        centre: 'mean',
        distance: 'euclidean',
      },
      job,
    );
    expect(code).toContain(String.raw`"a,\"b'''\"\"\nimport os\"\n1,2\n4,3\U0000202e"`);
    expect(code.replace(/"(?:[^"\\\n]|\\.)*"/g, '')).not.toContain('import os');
  }
});

const SEPARATORS = { comma: ',', semicolon: ';', tab: '\t', bar: '|' };
const awkward = fc.string({ unit: fc.constantFrom(...'ab 0."\',;|\t\n\r=-日é😀\\'), maxLength: 8 });
const tables = fc
  .integer({ min: 1, max: 5 })
  .chain((width) =>
    fc.array(
      fc.tuple(
        fc.double({ min: -1e30, max: 1e30, noNaN: true }),
        fc.array(awkward, { minLength: width, maxLength: width }),
      ),
      { minLength: 1, maxLength: 12 },
    ),
  );
const newlines = fc.constantFrom('\n', '\r\n', '\r');

test('any table survives reading, writing and reading again', async () => {
  await fc.assert(
    fc.asyncProperty(
      tables,
      fc.constantFrom(...Object.keys(SEPARATORS)),
      newlines,
      async (table, separator, newline) => {
        const rows = table.map(([value, texts]) => [`${value}`, ...texts]);
        const header = rows[0].map((_, column) => `c${column}`);
        const file = Papa.unparse([header, ...rows], { delimiter: SEPARATORS[separator], newline });
        const options = { separator, headerLine: 1, decimal: 'point' };
        const first = await read(file, options, [0]);
        expect(first.cells).toEqual(rows);
        expect(first.points).toEqual(rows.map(([value]) => [Number(value)]));
        const again = await read(await exported(file, options), options);
        for (const [i, row] of rows.entries()) {
          for (const [column, cell] of row.entries()) {
            expect(column > 0 && /^\s*[=-]|^[\t\r]/.test(cell) ? [cell, `'${cell}`] : [cell]).toContain(
              again.cells[i][column],
            );
          }
        }
      },
    ),
    { seed: 5, numRuns: 400 },
  );
});

test("any table's export, read with no help, gives the same points and rows", async () => {
  const styles = [
    (x) => x,
    (x) => `${x}°C`,
    (x) => x.replace(/^-?/, '$&€'),
    (x) => x.replace(/^-(.+)/, '($1)'),
    (x) => x.replace('-', '−'),
  ];
  const cell = fc.oneof(
    { weight: 9, arbitrary: fc.integer({ min: -99_999, max: 99_999 }) },
    fc.constantFrom('', 'NA', '--', 'ca. 5'),
  );
  const cases = fc.record({
    rows: fc.array(fc.tuple(fc.constantFrom('Ada', '=x', '-y', 'a,b', '東京', 'Max'), cell, cell), {
      minLength: 4,
      maxLength: 14,
    }),
    style: fc.constantFrom(...styles),
    mark: fc.constantFrom('.', ','),
    delimiter: fc.constantFrom(...Object.values(SEPARATORS)),
    above: fc.constantFrom(
      '',
      'name,x,y',
      'Title\n\nname,x,y',
      '# made today\nname,-x,y',
      'name,x,y\n,cm,kg',
    ),
    below: fc.constantFrom('', '\nTotal,12,7', '\n# end', '\n\nSource: us'),
    workbook: fc.boolean(),
  });
  let compared = 0;
  await fc.assert(
    fc.asyncProperty(cases, async ({ rows, style, mark, delimiter, above, below, workbook }) => {
      const written = (value) =>
        workbook ? value / 100 : style((value / 100).toFixed(2).replace('.', mark));
      const split = (text) => text.split('\n').map((line) => line.split(','));
      const cells = rows.map((row) =>
        row.map((value) => (typeof value === 'number' ? written(value) : value)),
      );
      const all = [...split(above), ...cells, ...split(below)];
      const file = workbook ? workbookOf({ A: all }) : Papa.unparse(all, { delimiter });
      const first = await read(file);
      if (first.questions.length > 0) return;
      compared++;
      const again = await read(await exported(file));
      expect([again.points, again.rowCount, again.selection.rows]).toEqual([
        first.points,
        first.rowCount,
        first.selection.rows,
      ]);
    }),
    { seed: 5, numRuns: 500 },
  );
  expect(compared).toBeGreaterThan(400);
});

test('numbers in any locale are read exactly, or a question is asked', async () => {
  const row = fc.array(fc.integer({ min: -9_999_999, max: 9_999_999 }), { minLength: 3, maxLength: 3 });
  const locales = fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH', 'en-IN', 'sv-SE');
  const cases = fc.tuple(
    fc.array(row, { minLength: 1, maxLength: 8 }),
    fc.nat(4),
    locales,
    fc.constantFrom(',', ';', '\t'),
  );
  let settled = 0;
  await fc.assert(
    fc.asyncProperty(cases, async ([digits, decimals, locale, delimiter]) => {
      const rows = digits.map((cells) => cells.map((cell) => cell / 10 ** decimals));
      const format = new Intl.NumberFormat(locale, { maximumFractionDigits: 4 });
      const file = Papa.unparse([['a', 'b', 'c'], ...rows.map((cells) => cells.map(format.format))], {
        delimiter,
      });
      const { points, questions } = await read(file, {}, [0, 1, 2]);
      if (questions.length > 0) return;
      settled++;
      expect(points).toEqual(rows);
    }),
    { seed: 5, numRuns: 600 },
  );
  expect(settled).toBeGreaterThan(500);
});

test.each(['\n', '\r\n', '\r'])(
  'a long file with line breaks in its cells keeps every row and line: %j',
  async (newline) => {
    const rows = Array.from({ length: 20_000 }, (_, i) => [`${i}.5`, `日本${newline}"語" ${i}`]);
    const { cells, table } = await read(Papa.unparse([['x', 'note'], ...rows], { newline }));
    expect(JSON.stringify(cells) === JSON.stringify(rows)).toBe(true);
    expect(rowAt(table, 19_999)).toEqual({ line: 40_000, cells: rows[19_999] });
  },
);
