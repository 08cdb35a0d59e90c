import { sum, variance } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { inTableUnits } from '../../../../src/data/prepare/recipe.ts';
import { standardise } from '../../../../src/data/prepare/scaling.ts';
import { prepareNewRows } from '../../../../src/data/table/new-rows.ts';
import { toRows } from '../../../../src/kmeans/points.ts';
import { job, read } from './reading.ts';

const shops = 'plan,sales,staff\npro,100,4\nbasic,1000,\nnone,10,1\n pro ,10000,9\n,1,2\nbasic,10,ca. 3';
const prepared = (preparation, columns = [0, 1, 2], text = shops) => read(text, {}, columns, { preparation });
const lines = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join('\n');

test('categories become flags after the numbers, and "none" is one of them', async () => {
  const { data, points } = await prepared({ 0: { as: 'categories' } }, [0, 1]);
  expect(data.columns).toEqual(['sales', 'plan = basic', 'plan = none', 'plan = pro']);
  expect(points).toEqual([
    [100, 0, 0, 1],
    [1000, 1, 0, 0],
    [10, 0, 1, 0],
    [10000, 0, 0, 1],
    [10, 1, 0, 0],
  ]);
});

test.each([true, false])(
  'a column of categories varies as much as one standardised number (others: %s)',
  async (others) => {
    const { data } = await prepared({ 0: { as: 'categories' } }, [0, 1]);
    const rows = toRows(standardise(data.points, data.categories, others).points.values, 4);
    const varianceOf = (d) => (variance(rows, (row) => row[d]) * 4) / 5;
    expect(sum([1, 2, 3], varianceOf)).toBeCloseTo(1, 12);
    expect(others ? varianceOf(0) : rows[0][0] / 100).toBeCloseTo(1, 12);
  },
);

test('a code is one category however it is written', async () => {
  const { recipes } = await prepared({ 0: { as: 'categories' } }, [0], 'c,x\n01,1\n1,5\n1.0,2\n10,7\n2,4');
  expect(recipes[0].categories).toEqual(['01', '2', '10']);
});

test('too many categories, and the log of a negative number, are refused by name', async () => {
  await expect(
    prepared({ 0: { as: 'categories' } }, [0], `who,x\n${lines(51, (i) => `p${i},${i}`)}`),
  ).rejects.toMatchObject({
    code: 'table-too-many-categories',
    params: { column: 'who' },
  });
  await expect(prepared({ 0: { as: 'log' } }, [0], 'x\n-1\n5')).rejects.toMatchObject({
    code: 'table-no-log',
  });
});

test('a log scale allows for zeros, and is undone for centroids', async () => {
  const { data, points, recipes } = await prepared(
    { 0: { as: 'log' }, 1: { as: 'log' } },
    [0, 1],
    'a,b\n0.1,0\n100,99',
  );
  expect([data.columns, points]).toEqual([
    ['log a', 'log (1 + b)'],
    [
      [-1, 0],
      [2, 2],
    ],
  ]);
  expect([inTableUnits(recipes).names, inTableUnits(recipes).of([1, 1])]).toEqual([
    ['a', 'b'],
    [10, 9],
  ]);
});

test('a log scale is suggested for spending, not for heights or balances', async () => {
  const bell = (i) => Math.sin(i) + Math.sin(i * 2.3) + Math.sin(i * 7.7);
  const { columns } = await read(
    `spent,height,balance\n${lines(300, (i) => [Math.exp(5 + 1.3 * bell(i)), 170 + 8 * bell(i), Math.exp(bell(i)) - 1])}`,
  );
  expect(columns.map(({ log }) => log)).toEqual(['suggested', 'possible', 'impossible']);
});

test('gaps take the median of the clustered rows, or the commonest category', async () => {
  const { points, recipes } = await prepared({ 0: { as: 'categories', fill: true }, 2: { fill: true } });
  expect(points.map((point) => point[1])).toEqual([4, 3, 1, 9, 2, 3]);
  expect([points[4].slice(2), recipes.map(({ filled }) => filled)]).toEqual([
    [1, 0, 0],
    [1, 0, 2],
  ]);
});

test('filling makes no point of a row of units', async () => {
  const { points } = await prepared(
    { 0: { fill: true }, 1: { fill: true } },
    [0, 1],
    'h,w\ncm,kg\n1,\n3,4\n8,6',
  );
  expect(points).toEqual([
    [1, 5],
    [3, 4],
    [8, 6],
  ]);
});

test('the columns that cost over a fifth of the rows are named, and no more of them', async () => {
  const table = (every) =>
    `a,b,c\n${lines(100, (i) => [i % 25 ? Math.sin(i) : '', i % every ? Math.cos(i) : '', Math.tan(i)])}`;
  expect((await read(table(3))).costly).toEqual([1]);
  expect((await read(table(10))).costly).toEqual([]);
});

describe('new rows', () => {
  const place = async (
    text,
    preparation = { 0: { as: 'categories' }, 1: { as: 'log' }, 2: { fill: true } },
  ) => prepareNewRows((await read(text)).table, await prepared(preparation), job);

  test('are prepared as the clustered ones were, with columns matched by name', async () => {
    const { data, filled } = await place('Staff,extra,SALES ,plan\n50,x,100,pro\n,y,10,pro');
    expect([toRows(data.points.values, 5), filled]).toEqual([
      [
        [2, 50, 0, 0, 1],
        [1, 4, 0, 0, 1],
      ],
      1,
    ]);
  });

  test('that cannot be placed are counted by cause', async () => {
    const { selection, obstacles } = await place(
      'plan,sales,staff\ngold,5,1\npro,0,2\npro,,3\npro,7,4\ngold,8,5',
    );
    expect([...selection.rows]).toEqual([3]);
    expect(obstacles).toEqual([
      { column: 'plan', reason: 'unseen', count: 2, examples: ['gold'] },
      { column: 'sales', reason: 'gap', count: 1, examples: [] },
      { column: 'sales', reason: 'no-log', count: 1, examples: [] },
    ]);
  });

  test('name the columns that they lack', async () => {
    await expect(place('sales,x\n1,2\n5,3')).rejects.toMatchObject({
      params: { columns: 'plan, staff', count: 2 },
    });
  });

  test('keep a code for missing, although so few rows do not show it', async () => {
    const fitted = await read(`age\n${[31, 999, 45, 28, 999, 52, 39, 61].join('\n')}`, {
      sentinels: { 999: true },
    });
    const { data } = await prepareNewRows((await read('age\n999\n40')).table, fitted, job);
    expect([...data.points.values]).toEqual([40]);
  });
});
