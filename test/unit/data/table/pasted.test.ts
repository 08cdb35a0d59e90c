import { expect, test } from 'vitest';
import { readPasted } from '../../../../src/data/table/pasted.ts';

test('a pasted table gives its names, and each row with its line, texts and numbers', () => {
  expect(readPasted('Exercise 3\n\nname;x;y\nA1; 2,5;10\n\nA2;−3;?')).toEqual({
    header: ['name', 'x', 'y'],
    headerLine: 3,
    separator: 'semicolon',
    decimal: 'comma',
    questions: [],
    kinds: ['text', 'number', 'constant'],
    rows: [
      { line: 4, cells: ['A1', '2,5', '10'], values: [Number.NaN, 2.5, 10], aside: null },
      { line: 6, cells: ['A2', '−3', '?'], values: [Number.NaN, -3, Number.NaN], aside: null },
    ],
  });
});

test('one pasted row is enough', () => {
  expect(readPasted('3\t4')).toMatchObject({ header: null, rows: [{ values: [3, 4] }] });
});
