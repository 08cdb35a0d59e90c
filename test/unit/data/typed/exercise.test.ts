import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readExercise } from '../../../../src/data/typed/exercise.ts';
import { writeCentroids, writeGroups, writePoints } from '../../../../src/data/typed/write.ts';
import { kmeans, kmeansSteps } from '../../../../src/kmeans/index.ts';

function readings(points, start) {
  const read = readExercise({ points, start });
  if (!read.readings) throw new Error(JSON.stringify([read.box, read.mistake]));
  return read.readings;
}
const read = (points, start) => readings(points, start)[0];
/** Rows from "1 2; 3 4". */
const rowsOf = (text) => text.split('; ').map((row) => row.split(' ').map(Number));

describe('published exercises', () => {
  const rounded = (rows) => rows.map((row) => row.map((value) => Number(value.toFixed(3))));
  function open(file, rules = {}) {
    const text = readFileSync(new URL(`../../../fixtures/homework/${file}.txt`, import.meta.url), 'utf8');
    const reading = read(...text.split(/--- .*\n/).slice(1));
    const { points, start } = reading;
    const options = {
      ...rules,
      ...(start.labels ? { initialLabels: start.labels } : { init: start.centroids }),
    };
    const steps = [...kmeansSteps(points.rows, options)];
    const { centroids, sse } = kmeans(points.rows, options);
    const at = (phase) => rounded(steps.find((step) => step.phase === phase).centroids);
    return { ...reading, first: at('assign'), second: at('update'), last: rounded(centroids), sse };
  }

  test.each([
    ['partition-sets', 'first', '4 4; 2 2; 7 7', ['C1', 'C2', 'C3']],
    ['partition-1d', 'first', '9.333; 11.333; 10.5', ['K1', 'K2', 'K3']],
    ['partition-labels', 'last', '0.667 3.667; 5 1', ['1', '2']],
    ['subject-column', 'last', '1.25 1.5; 3.9 5.1', null],
    ['subject-column-in-both', 'last', '1.25 1.5; 3.9 5.1', null],
    ['r-printout', 'second', '-1.333 0; 1 1.667', ['c1', 'c2']],
    ['transposed', 'second', '-1.333 0; 1 1.667', ['c1', 'c2']],
    ['and-names', 'second', '2 10; 6 6; 1.5 3.5', ['1', '2', '3']],
    ['named-1d-centroids', 'last', '84.6; 22.167', ['c1', 'c2']],
    ['names-with-spaces', 'second', '1 1; 3.667 2.667', ['1', '2']],
    ['centroid-table', 'first', '1 1; 5 7', ['Group 1', 'Group 2']],
    ['latex-braces', 'last', '1; 2.5; 17', null],
    ['number-and-name', 'first', '96 93 85; 70 75 80; 60 55 48', ['Kluster 1', 'Kluster 2', 'Kluster 3']],
  ])('%s has the %s centroids %s', (file, when, centroids, clusterNames) => {
    expect(open(file)).toMatchObject({ [when]: rowsOf(centroids), clusterNames });
  });

  test('Manhattan distance with means', () => {
    expect(open('manhattan-mean', { distance: 'manhattan' })).toMatchObject({
      second: rowsOf('2 10; 6 6; 1.5 3.5'),
      last: rowsOf('3.667 9; 7 4.333; 1.5 3.5'),
    });
  });

  test('columns that name the points are no coordinates', () => {
    expect(open('subject-column')).toMatchObject({
      sse: expect.closeTo(8.525),
      points: { namedBy: 'Subject' },
    });
    const { rows, names, namedBy } = open('number-and-name').points;
    expect([rows[0], names[0], namedBy]).toEqual([[89, 90, 75], 'Sa', 'NAMA']);
  });

  test('a minus sign keeps its number across a space', () => {
    expect(open('minus-then-space').points.rows).toEqual(rowsOf('-2 10; -3 5; 8 4'));
  });
});

describe('points', () => {
  const FOUR = rowsOf('2 10; -2.5 5; 8 4; 5 8');
  const pointsOf = (text) => read(text, '(0, 0), (9, 9)').points;

  test.each([
    '2,10\n-2.5,5\n8,4\n5,8',
    '2 10\r\n\r\n-2.5   5\r\n8 4\r\n5 8\r\n',
    '2\t10\n-2,5\t5\n8\t4\n5\t8',
    '2; 10\n-2,5; 5\n8; 4\n5; 8',
    '(2, 10),\n(−2.5, 5),\n(8, 4),\n(5, 8)',
    '[2,10] [-5/2,5] [8,4] [5,8]',
    'D = {(2, 10), (– 2.5, 5), (8,\n4), (5, 8)}.',
    'X = np.array([[2, 10],\n  [-2.5, 5], [8, 4], [5, 8]], dtype=float)  # 4 points',
    '[[ 2.  10. ]\n [-2.5  5. ]\n [ 8.   4. ]\n [ 5.   8. ]]',
    'points = [\n  (2, 10),\n  (-2.5, 5),\n  (8, 4),\n  (5, 8),\n]',
    JSON.stringify(FOUR, null, 2),
    '（２，１０）\n－２．５、５\n８、４\n５、８'.replace(/[（）]/g, ''),
    '- (2, 10)\n- (-2.5, 5)\n- (8, 4)\n- (5, 8)',
    '• 2, 10\n• -2.5, 5\n• 8, 4\n• 5, 8',
    '(2; 10), (-2,5; 5), (8; 4) and (5; 8).',
    '```\n2, 10\n-2.5, 5\n8, 4\n5, 8\n```',
    'Cluster these 4 points into k = 2 clusters (5 marks): (2, 10), (-2.5, 5), (8, 4), and (5, 8).',
    'X = [2 10; -2.5 5; 8 4; 5 8];',
    'X = [2, 10\n-2.5, 5\n8, 4\n5, 8]',
    "X = [2 -2.5 8 5; 10 5 4 8]';",
    'X =\n\n    2.0000   10.0000\n   -2.5000    5.0000\n    8.0000    4.0000\n    5.0000    8.0000',
    '> x <- cbind(c(2, -2.5, 8, 5), c(10, 5, 4, 8))',
    'rbind(c(2, 10), c(-2.5, 5), c(8, 4), c(5, 8))',
    'x <- matrix(c(2, -2.5, 8, 5, 10, 5, 4, 8), ncol = 2)',
    'matrix(c(2, 10, -2.5, 5,\n8, 4, 5, 8), nrow = 4, byrow = TRUE)',
    '##      [,1] [,2]\n## [1,]  2.0   10\n## [2,] -2.5    5\n## [3,]  8.0    4\n## [4,]  5.0    8',
    '$\\left\\{(2, 10),\\ (-\\frac{5}{2}, 5),\\, (8, 4), (5, 8)\\right\\}$',
    '\\[ X = \\begin{bmatrix} 2 & 10 \\\\ -2.5 & 5 \\\\ 8 & 4 \\\\ 5 & 8 \\end{bmatrix} \\]',
    '⟨2, 10⟩, ⟨-2.5, 5⟩, <8, 4>, <5, 8>',
  ])('%j has no names', (text) => {
    expect(pointsOf(text)).toMatchObject({ rows: FOUR, names: null });
  });

  test.each([
    'A1(2, 10), A2(-2.5, 5), A3(8, 4) and A4(5, 8).',
    'A1: 2 10\nA2: -2.5 5\nA3: 8 4\nA4: 5 8',
    'A1 = (2,10); A2 = (-2.5,5); A3 = (8,4); A4 = (5,8)',
    'A1 2 10\nA2 -2.5 5\nA3 8 4\nA4 5 8',
    'A1 2, 10\nA2 -2.5, 5\nA3 8, 4\nA4 5, 8',
    'A1,2,10\nA2,-2.5,5\nA3,8,4\nA4,5,8',
    '1. A1 (2, 10)\n2. A2 (-2.5, 5)\n3. A3 (8, 4)\n4. A4 (5, 8)',
    'Cluster the points A₁(2, 10), A₂(−2.5, 5), A₃(8, 4), A₄(5, 8) into 2 clusters.',
    '𝐴1 = (2, 10)ᵀ, 𝐴2 = (−2.5, 5)ᵀ, 𝐴3 = (8, 4)ᵀ, 𝐴4 = (5, 8)ᵀ',
    '$A_1 = (2, 10)^T$, $A_{2} = (-2.5, 5)^\\top$, $\\mathbf{A}_3 = (8, 4)$, $A^{(4)} = \\begin{pmatrix} 5 \\\\ 8 \\end{pmatrix}$',
    'A(1) = (2, 10), A(2) = (-2.5, 5), A(3) = (8, 4), A(4) = (5, 8)',
    '次の4点A1（2，10）、A2（－2.5，5）、A3（8，4）とA4（5，8）を2つのクラスタに分けよ。',
    "{'A1': (2, 10), 'A2': (-2.5, 5), 'A3': [8, 4], \"A4\": [5, 8]}",
    "[('A1', 2, 10), ('A2', -2.5, 5), ('A3', 8, 4), ('A4', 5, 8)]",
  ])('%j names its points', (text) => {
    expect(pointsOf(text)).toMatchObject({ rows: FOUR, names: ['A1', 'A2', 'A3', 'A4'] });
  });

  test.each([
    ['x y\n2 10\n-2.5 5\n8 4\n5 8', null],
    ['(x, y)\n(2, 10)\n(-2.5, 5)\n(8, 4)\n(5, 8)', null],
    ['x 2 -2.5 8 5\ny 10 5 4 8', null],
    ['x: 2, -2.5, 8, 5\ny: 10, 5, 4, 8', null],
    ['x <- c(2, -2.5, 8, 5)\ny <- c(10, 5, 4, 8)', null],
    ['df <- data.frame(x = c(2, -2.5, 8, 5), y = c(10, 5, 4, 8))', null],
    ["pd.DataFrame({'x': [2, -2.5, 8, 5], 'y': [10, 5, 4, 8]})", null],
    ['x;y\n2;10\n-2,5;5\n8;4\n5;8', null],
    ['x,y,class\n2,10,1\n-2.5,5,2\n8,4,1\n5,8,2', null],
    ['x\ty\tkind\n2cm\t10\tred\n-2.5cm\t5\tred\n8cm\t4\tblue\n5cm\t8\tred', null],
    [
      '| Point | x | y |\n|---|--:|--:|\n| A | 2 | 10 |\n| B | -2.5 | 5 |\n| C | 8 | 4 |\n| D | 5 | 8 |',
      'A,B,C,D',
    ],
    ['Table 2. Four samples\nSample\tx\ty\nA\t2\t10\nB\t-5/2\t5\nC\t8\t4\nD\t5\t8', 'A,B,C,D'],
    [
      '\\begin{tabular}{c|cc}\n\\hline\n & $x$ & $y$ \\\\ \\hline\nA & 2 & 10 \\\\ B & $-2.5$ & 5 \\\\\nC & 8 & 4 \\\\\nD & 5 & 8 \\\\\n\\end{tabular}',
      'A,B,C,D',
    ],
    ['Point\nx\ny\nA\n2\n10\nB\n-2.5\n5\nC\n8\n4\nD\n5\n8', 'A,B,C,D'],
    ['name x y name x y\nA 2 10 C 8 4\nB -2.5 5 D 5 8', 'A,B,C,D'],
    ['Year\tx\ty\n2001\t2\t10\n2002\t-2.5\t5\n2003\t8\t4\n2004\t5\t8', '2001,2002,2003,2004'],
    ['  A B C D\nx 2 -2.5 8 5\ny 10 5 4 8', 'A,B,C,D'],
    ['Point\tA\tB\tC\tD\nx\t2\t-2.5\t8\t5\ny\t10\t5\t4\t8', 'A,B,C,D'],
    ['i 1 2 3 4\nx 2 -2.5 8 5\ny 10 5 4 8', '1,2,3,4'],
    ['Obs.\t1\t2\t3\t4\nx\t2\t-2.5\t8\t5\ny\t10\t5\t4\t8', '1,2,3,4'],
    ['     x   y\n0  2.0  10\n1 -2.5   5\n2  8.0   4\n3  5.0   8', '0,1,2,3'],
    ['id\tx\ty\n101\t2\t10\n107\t-2.5\t5\n103\t8\t4\n104\t5\t8', '101,107,103,104'],
    ['学生番号　x　y\n１　２　１０\n２　－２．５　５\n３　８　４\n４　５　８', '1,2,3,4'],
    [
      'town x y\nNew York 2 10\nOslo -2.5 5\nRio de Janeiro 8 4\nRome 5 8',
      'New York,Oslo,Rio de Janeiro,Rome',
    ],
    ['name x y\nPoint 1 2 10\nPoint 2 -2.5 5\nPoint 3 8 4\nPoint 4 5 8', 'Point 1,Point 2,Point 3,Point 4'],
  ])('%j is a table', (text, names) => {
    expect(pointsOf(text)).toMatchObject({
      rows: FOUR,
      names: names?.split(',') ?? null,
      columns: ['x', 'y'],
    });
  });

  test.each([
    '2, 4, 10, 12, 3.5',
    '2 4 10 12 3.5',
    'Ages: 2, 4, 10, 12 and 3.5.',
    'The data are 2, 4, 10, 12, 3.5 with k = 2',
    '2, 4, 10, 12,\n3.5',
    '2\n4\n10\n12\n7/2',
    'x <- c(2, 4, 10, 12, 3.5)',
    '[1]  2.0  4.0 10.0\n[4] 12.0  3.5',
    '[2; 4; 10; 12; 3.5]',
    'np.array([2, 4, 10, 12, 3.5]).reshape(-1, 1)',
    'x1 = 2, x2 = 4, x3 = 10, x4 = 12, x5 = 3.5',
    'A 2 B 4 C 10 D 12 E 3.5',
    'J=2, K=4, L=10, M=12, N=3.5',
    'A B C D E\n2 4 10 12 3.5',
    'データ：２、４、１０、１２、３．５',
  ])('%j has one dimension', (text) => {
    expect(read(text, '2, 4').points.rows).toEqual([[2], [4], [10], [12], [3.5]]);
  });

  test('what is left out is named', () => {
    expect(pointsOf('x,y,class\n2,10,1\n-2.5,5,2\n8,4,1').unused).toEqual(['class']);
    expect(pointsOf('Table 2 of 3\nx\ty\n1\t2\n3\t4\n5\t6').unused).toEqual(['Table 2 of 3']);
    expect(pointsOf('id,x,y\nA,1,2\nB,3,4\nC,5,6\nTotal,9,12')).toMatchObject({
      names: ['A', 'B', 'C'],
      unused: ['Total,9,12'],
    });
  });
});

const NAMED = 'A1(2, 10), A2(2, 5), A3(8, 4), B1(5, 8), B2(7, 5), C1(1, 2)';
const LETTERED = 'A(2, 10), B(2, 5), C(8, 4), D(5, 8), E(7, 5), F(1, 2)';
const PLAIN = '2 10\n2 5\n8 4\n5 8\n7 5\n1 2';
const NUMBERED = 'No x y\n1 2 10\n2 2 5\n3 8 4\n4 5 8\n5 7 5\n6 1 2';
const LINE = '2, 3, 6, 8, 9, 15';

describe('starts', () => {
  test.each([
    [NAMED, 'A1, B1'],
    [NAMED, 'a1 b1'],
    [NAMED, 'A₁ & B₁'],
    [NAMED, '$A_1$ and $B_{1}$'],
    [NAMED, 'A1とB1'],
    [NAMED, '初期重心はA1およびB1とする。'],
    [NAMED, 'Suppose we assign A1 and B1 as the centers of the 2 clusters, respectively.'],
    [NAMED, 'k = 2, seeds: {A1, B1}'],
    [NAMED, 'A1 (2, 10) and B1 (5, 8)'],
    [NAMED, 'the first and fourth points'],
    [LETTERED, 'a, d'],
    [LETTERED, 'Use A and D as a start.'],
    [LETTERED, '点Aと点D'],
    [PLAIN, 'P1, P4'],
    [PLAIN, 'points 1 and 4'],
    [PLAIN, '1番目と4番目の点'],
    [PLAIN, 'The initial centroids are (2, 10) and (5, 8).'],
    [PLAIN, '[2 10; 5 8]'],
    [PLAIN, 'centers = rbind(c(2, 10), c(5, 8))'],
    [NUMBERED, '1, 4'],
    [NUMBERED, 'Take individuals 1 and 4 as the 2 initial centres'],
    [NUMBERED, '2, 10\n5, 8'],
    [NUMBERED, '1 2 10\n4 5 8'],
    [NUMBERED, '①と④'],
    ['x 2 2 8 5 7\ny 10 5 4 8 5', 'x 2 5\ny 10 8'],
  ])('on %j, %j starts from two points', (points, start) => {
    expect(read(points, start).start.centroids).toEqual(rowsOf('2 10; 5 8'));
  });

  test.each([
    ['2 and 8', null],
    ['The initial means are 2 and 8.', null],
    ['2と8', null],
    ['{2, 8}', null],
    ['m1=2 and m2=8', ['m1', 'm2']],
    ['$\\mu_1^{(0)} = 2,\\quad \\mu_2^{(0)} = 8$', ['μ1', 'μ2']],
    ['Means: m1(0) = 2\nm2(0) = 8', ['m1', 'm2']],
  ])('%j gives two centroids on a line', (start, clusterNames) => {
    expect(read(LINE, start)).toMatchObject({ start: { centroids: [[2], [8]] }, clusterNames });
  });

  test.each([
    [NAMED, '{A1, A2, C1}, {A3, B1, B2}', ['1', '2']],
    [NAMED, 'Cluster 1: A1, A2 and C1\nCluster 2: A3, B1 and B2', ['Cluster 1', 'Cluster 2']],
    [NAMED, 'A1 A2 C1\nA3 B1 B2', ['1', '2']],
    [NAMED, 'クラスタ1：A1、A2、C1\nクラスタ2：A3、B1、B2', ['クラスタ1', 'クラスタ2']],
    [NAMED, 'A1: 1, A2: 1, A3: 2, B1: 2, B2: 2, C1: 1', ['1', '2']],
    [LETTERED, '(ABF) and (CDE)', ['1', '2']],
    [LETTERED, 'G1 = {A, B, F}, G2 = {C, D, E}', ['G1', 'G2']],
    [LETTERED, 'Point\tCluster\nF\tblue\nB\tblue\nC\tred\nD\tred\nE\tred\nA\tblue', ['blue', 'red']],
    [PLAIN, '{(2,10), (2,5), (1,2)}, {(8,4), (5,8), (7,5)}', null],
    [PLAIN, 'S1: (2,10), (2,5), (1,2)\nS2: (8,4), (5,8), (7,5)', ['S1', 'S2']],
    [PLAIN, '{P1, P2, P6} {P3, P4, P5}', null],
    [PLAIN, '{1, 2, 6}, {3, 4, 5}', null],
    [PLAIN, 'labels <- c(1, 1, 2, 2, 2, 1)', ['1', '2']],
    [PLAIN, '[0 0 1 1 1 0]', ['0', '1']],
    [PLAIN, '## [1] 1 1 2 2 2 1', ['1', '2']],
    [PLAIN, 'A\nA\nB\nB\nB\nA', null],
    [NUMBERED, '1 1 2 2 2 1', ['C1', 'C2']],
    [NUMBERED, 'C1 = {1, 2, 6}, C2 = {3, 4, 5}', ['C1', 'C2']],
    [LINE, '{2, 3, 15}, {6, 8, 9}', null],
    [LINE, '2, 3, 15\n6, 8, 9', null],
    [LINE, '1, 1, 2, 2, 2, 1', ['1', '2']],
  ])('on %j, %j is a partition', (points, start, clusterNames) => {
    expect(read(points, start)).toMatchObject({ start: { labels: [0, 0, 1, 1, 1, 0] }, clusterNames });
  });

  test('equal points join their groups in turn', () => {
    expect(read('5, 5, 7, 9', '{5, 7}, {5, 9}').start.labels).toEqual([0, 1, 0, 1]);
  });

  test('"the first two points" are rows 1 and 2', () => {
    expect(read(PLAIN, 'the first two points').start.rows).toEqual([0, 1]);
  });
});

test.each([
  [PLAIN, '2, 5', ['rows centroids', 'rows points']],
  [NUMBERED, '1, 4', ['numbered points', 'numbered centroids']],
  ['1 2 3\n2 3 4\n3 9 9', '1 2 3\n3 9 9', ['rows centroids', 'numbered centroids']],
  ['1 2\n2 5\n3 1\n5 8', '(1, 2) (3, 4)', ['rows centroids', 'rows groups']],
  [PLAIN, '2 10\n5 8', ['rows centroids']],
  [NAMED, 'A1, B1', ['rows points']],
  ['0 3 3 0 2 1\n4 1 0 1 2 1\n0 4 0 0 2 1', 'P1, P3', ['rows points', 'turned points']],
  ['acid\ttemp\n5\t1\n9\t2\n7\t3', 'the first two', ['rows points']],
])('%j with %j is read as %j', (points, start, ids) => {
  expect(readings(points, start).map(({ id }) => id)).toEqual(ids);
});

test.each([
  ['1 2\n\n3 4o', 'typed-not-a-number', { line: 3, text: '4o' }],
  ['1 2\nl 4', 'typed-not-a-number', { line: 2, text: 'l' }],
  ['l 2\n3 4\n5 6', 'typed-not-a-number', { line: 1, text: 'l' }],
  ['1\tx\n3\t4\n5\t6\n7\t8', 'typed-not-a-number', { line: 1, text: 'x' }],
  ['x\ty\n1\tfour\n3\t4\n5\t6\n7\t8', 'typed-not-a-number', { line: 2, text: 'four' }],
  ['x\ty\n1\t2\n3\t4o\n5\t6\n7\t8', 'typed-not-a-number', { line: 3, text: '4o' }],
  ['x 1 2 3 4\ny 5 6 ? 8', 'typed-not-a-number', { line: 2, text: '?' }],
  ['1 2\n3 1/0', 'typed-not-a-number', { line: 2, text: '1/0' }],
  ['1 10²', 'typed-not-a-number', { line: 1 }],
  ['1,2,3\n4,,6', 'typed-missing-value', { line: 2 }],
  ['x\ty\n1\t2\n3\t\n5\t6', 'typed-missing-value', { line: 3 }],
  ['1 2\n3 4 5', 'typed-ragged', { line: 2, expected: 2, found: 3 }],
  ['1 2 7\n3 4\n5 6', 'typed-ragged', { line: 1, expected: 2, found: 3 }],
  ['[[1,\n2],\n[3]]', 'typed-ragged', { line: 3 }],
  ['(1, 2)\n(3, 4', 'typed-brackets', { line: 2 }],
  ['A1(1, 2), A2(', 'typed-brackets', { line: 1, text: 'A2(' }],
  ['A1(1, 2)\nA2(\nA3(5, 6)', 'typed-brackets', { line: 2, text: 'A2(' }],
  ['A1(1, 2), A2(), A3(5, 6)', 'typed-unfinished', { text: 'A2' }],
  ['A(1, 2), B(3, 4), C', 'typed-unfinished', { text: 'C' }],
  ['A1 1 2\nA2 3 4\nA3', 'typed-unfinished', { line: 3 }],
  ['A1(1, 2), A2 3, 4, A3(5, 6)', 'typed-unfinished', { text: 'A2' }],
  ['(1, 2), (?, ?), (5, 6)', 'typed-not-a-number', { text: '(?, ?)' }],
  ['(1, 2) (3, 4) ... (7, 8)', 'typed-not-a-number', { text: '...' }],
  [`1 2\n${'3'.repeat(99_999)}x`, 'typed-not-a-number', { line: 2 }],
  ['(1, 2) 3, 4', 'typed-brackets', { line: 1 }],
  ['(1, 2, (3, 4)', 'typed-brackets', { line: 1 }],
  ['(1, 2)\n3 4\n(5, 6)', 'typed-brackets', { line: 2 }],
  ['1,5 2,5', 'typed-ambiguous-comma', { line: 1 }],
  ['1,200, 3,400', 'typed-ambiguous-comma', { line: 1 }],
  ['1,2; 3,4; 5,6', 'typed-ambiguous-comma', { line: 1 }],
  ['1\t2\n1,200\t3', 'typed-ambiguous-comma', { line: 2, text: '1,200' }],
  ['- 1, 2\n- 3, 4', 'typed-ambiguous-dash', { line: 1 }],
  ['1 2\n'.repeat(2001), 'typed-too-many-points', { line: 2001, limit: 2000 }],
  [`${'1 '.repeat(51)}\n`.repeat(60), 'typed-too-many-dimensions', { line: 1, limit: 50 }],
  [' \n', 'typed-no-points', {}],
])('mistake %# in the points is blamed on its line', (points, code, params) => {
  expect(readExercise({ points, start: '0, 0\n9, 9' })).toMatchObject({
    box: 'points',
    mistake: { code, params },
  });
});

test.each([
  [NAMED, 'A1, B1 and C9', 'typed-unknown-name', { text: 'C9' }],
  [NAMED, 'Start from A1\nand C9, respectively', 'typed-unknown-name', { line: 2, text: 'C9' }],
  [NAMED, 'A1, B1, (1, 2)', 'typed-unfinished', { text: 'A1' }],
  [NAMED, 'A1, 4', 'typed-unknown-name', { text: '4' }],
  [LETTERED, 'Take A and G as the centres', 'typed-unknown-name', { text: 'G' }],
  ['Oslo 1 2\nRome 3 4\nLima 5 6', 'Oslo, Roma', 'typed-unknown-name', { text: 'Roma' }],
  [PLAIN, 'P1, P7', 'typed-unknown-name', { text: 'P7' }],
  [NUMBERED, 'points 1 and 9', 'typed-unknown-name', { text: '9' }],
  ['A 1 2\nA 3 4\nB 5 6', 'A, B', 'typed-shared-name', { text: 'A' }],
  [NAMED, '{A1, A2}, {A3, B1, B2}', 'typed-ungrouped', { text: 'C1 (1, 2)' }],
  [NAMED, '{A1, A2, C1}, {A3, B1, B2, A1}', 'typed-grouped-twice', { text: 'A1' }],
  [
    PLAIN,
    'C1: {(2,10), (2,5), (1,2)}\nC2: {(8,4), (5,9), (7,5)}',
    'typed-unknown-point',
    { line: 2, text: '(5,9)' },
  ],
  [PLAIN, '{1, 2, 6}, {3, 4}', 'typed-ungrouped', { text: 'P5 (7, 5)' }],
  [LINE, 'K1 = 2, 3, 16\nK2 = 6, 8, 9', 'typed-unknown-point', { line: 1, text: '16' }],
  [PLAIN, '1, 1, 2, 2, 1', 'typed-label-count', { expected: 6, found: 5 }],
  [LINE, '1, 1, 2, 2, 1', 'typed-label-count', { expected: 6, found: 5 }],
  [PLAIN, '1, 2, 3.5\n4, 5, 6', 'typed-dimensions', { expected: 2, found: 3 }],
  ['1, 2, 3\n4, 5, 6', '1, 2', 'typed-dimensions', { expected: 3, found: 2 }],
  [PLAIN, 'c1 = (1, 2), c2 = (', 'typed-brackets', { line: 1 }],
  [LINE, 'm1 = 2, m2 =', 'typed-missing-value', { line: 1 }],
  [PLAIN, '', 'typed-no-start', {}],
])('on %j, the start %j is blamed', (points, start, code, params) => {
  expect(readExercise({ points, start })).toMatchObject({ box: 'start', mistake: { code, params } });
});

test('a written exercise reads back the same', () => {
  const value = fc.oneof(
    fc.integer({ min: 0, max: 4 }),
    fc.integer({ min: -9999, max: 9999 }).map((whole) => whole / 8),
  );
  const naming = fc.constantFrom(
    null,
    (i) => `A${i}`,
    (i) => `${i + 1}`,
    (i) => `Town ${'ABCDEFGH'[i]}`,
  );
  const exercise = fc.integer({ min: 1, max: 7 }).chain((dimensions) => {
    const row = fc.array(value, { minLength: dimensions, maxLength: dimensions });
    return fc.tuple(
      fc.array(row, { minLength: 4, maxLength: 8 }),
      fc.array(row, { minLength: 1, maxLength: 3 }),
    );
  });
  const property = fc.property(
    exercise,
    naming,
    fc.constantFrom([], ['m1', 'm2', 'm3']),
    ([rows, centroids], name, names) => {
      const points = { rows, names: name && rows.map((_, i) => name(i)), columns: null };
      const text = writePoints(points);
      expect(read(text, writeCentroids(centroids, names))).toMatchObject({
        points: { rows, names: points.names },
        start: { centroids },
      });
      const labels = rows.map((_, row) => row % 2);
      expect(read(text, writeGroups(labels, points, names))).toMatchObject({
        points: { rows },
        start: { labels },
      });
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('any text gives a reading or a mistake', () => {
  const pieces = [
    '(',
    ')',
    '[',
    ']',
    '{',
    '}',
    ',',
    ';',
    ':',
    '=',
    ' ',
    '\t',
    '\n',
    '1',
    '2',
    '-',
    '.',
    'A1',
    'x',
    'and',
    'と',
    '\\\\',
    '|',
  ];
  const noise = fc.array(fc.constantFrom(...pieces), { maxLength: 14 }).map((some) => some.join(''));
  const property = fc.property(
    fc.oneof(noise, fc.constantFrom(NAMED, NUMBERED, LINE)),
    noise,
    (points, start) => {
      const { readings = [], mistake } = readExercise({ points, start });
      expect(readings.length > 0 || mistake.code.startsWith('typed-')).toBe(true);
      for (const { points, start } of readings) {
        const all = [...points.rows, ...(start.centroids ?? [])];
        expect(
          all.every((row) => row.length > 0 && row.length === all[0].length && row.every(Number.isFinite)),
        ).toBe(true);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
