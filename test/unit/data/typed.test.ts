import { expect, test } from 'vitest';
import { parseTyped, writeTyped } from '../../../src/data/typed/typed.ts';

const rows = [
  [2, 10],
  [-2.5, 5],
];

test.each([
  '2,10\n-2.5,5',
  '2 10\r\n\r\n-2.5   5\r\n',
  '2\t10\n-2,5\t5',
  '2; 10\n-2,5; 5',
  '(2, 10),\n(−2.5, 5)',
  '[2,10] [-5/2,5]',
  '{(2, 10), (-2.5, 5)}',
  '[[2, 10], [-2.5, 5]]',
  'X = np.array([[2, 10],\n  [-2.5, 5]])',
  'points = [\n  (2, 10),\n  (-2.5, 5),\n]',
  JSON.stringify(rows, null, 2),
  '（２，１０）\n－２．５、５',
  '- (2, 10)\n- (-2.5, 5)',
  '(2; 10) and (-2,5; 5).',
  '```\n2, 10\n-2.5, 5\n```',
])('reads %j', (text) => {
  expect(parseTyped(text)).toEqual({ rows, names: null, columns: null });
});

test.each([
  'A1 (2, 10)\nA2 (-2.5, 5)',
  'A1(2, 10), A2(-2.5, 5)',
  'A1: 2 10\nA2: -2.5 5',
  'A1 = (2,10); A2 = (-2.5,5)',
  'A1 2 10\nA2 -2.5 5',
  'A1 2, 10\nA2 -2.5, 5',
  'A1,2,10\nA2,-2.5,5',
  '1. A1 (2, 10)\n2. A2 (-2.5, 5)',
])('reads the names in %j', (text) => {
  expect(parseTyped(text)).toEqual({ rows, names: ['A1', 'A2'], columns: null });
});

test.each([
  ['x y\n2 10\n-2.5 5', null],
  ['(x, y)\n(2, 10)\n(-2.5, 5)', null],
  ['| Point | x | y |\n|---|--:|--:|\n| A | 2 | 10 |\n| B | -2.5 | 5 |', ['A', 'B']],
  ['id\tx\ty\n1\t2\t10\n2\t-2.5\t5', ['1', '2']],
])('reads the header of %j', (text, names) => {
  expect(parseTyped(text)).toEqual({ rows, names, columns: ['x', 'y'] });
});

test('reads one dimension, and blank text as no points', () => {
  expect(parseTyped('1\n7/2\n1e3').rows).toEqual([[1], [3.5], [1000]]);
  expect(parseTyped(' \n').rows).toEqual([]);
});

test.each([
  ['1 2\n\n3 4o', 'typed-not-a-number', { line: 3, text: '4o' }],
  ['1 2\nl 4', 'typed-not-a-number', { line: 2, text: 'l' }],
  ['1 2\n3 1/0', 'typed-not-a-number', { line: 2, text: '1/0' }],
  ['1 10²', 'typed-not-a-number', { line: 1 }],
  ['1,2,3\n4,,6', 'typed-missing-value', { line: 2 }],
  ['1 2\n3 4 5', 'typed-ragged', { line: 2, expected: 2, found: 3 }],
  ['[[1,\n2],\n[3]]', 'typed-ragged', { line: 3 }],
  ['(1, 2)\n(3, 4', 'typed-brackets', { line: 2 }],
  ['(1, 2) 3, 4', 'typed-brackets', { line: 1 }],
  ['(1, 2, (3, 4)', 'typed-brackets', { line: 1 }],
  ['1,5 2,5', 'typed-ambiguous-comma', { line: 1 }],
  ['1,200, 3,400', 'typed-ambiguous-comma', { line: 1 }],
  ['1\t2\n1,200\t3', 'typed-ambiguous-comma', { line: 2, text: '1,200' }],
  ['x 1 2 3\ny 4 5 6', 'typed-transposed', { line: 1 }],
  ['1 2\n'.repeat(2001), 'typed-too-many-points', { line: 2001, limit: 2000 }],
  ['1 '.repeat(51), 'typed-too-many-dimensions', { line: 1, limit: 50 }],
])('points out mistake %# by line', (text, code, params) => {
  expect(() => parseTyped(text)).toThrow(
    expect.objectContaining({ code, params: expect.objectContaining(params) }),
  );
});

test.each([
  'id,x,y\n1,2,10\n2,2,5',
  'town\tlat\tlong\nNew York\t40.7\t-74\nOslo\t59.9\t10.8',
  'A1 (2, 10)\n(1e-9, 1/3)',
  'height\n1\n2',
  '1,2\n300,400',
  '5',
])('what was read from %j is written so that it reads the same', (text) => {
  const typed = parseTyped(text);
  expect(parseTyped(writeTyped(typed))).toMatchObject({
    ...typed,
    columns: typed.columns ?? expect.toBeOneOf([null, ['x', 'y']]),
  });
});

test('a lone line of pairs and semicolons is not taken for one point', () => {
  expect(() => parseTyped('1,2; 3,4; 5,6')).toThrow('typed-ambiguous-comma');
});
