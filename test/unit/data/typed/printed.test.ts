import { expect, test } from 'vitest';
import { readExercise } from '../../../../src/data/typed/exercise.ts';

const PLAIN = '(1, 2) (3, 4) (5, 7) (8, 9)';
const LETTERED = 'A(1, 2), B(3, 4), C(5, 7), D(8, 9)';
const LINE = '2, 4, 10, 12, 3, 20, 30, 11';
const FOUR = '1 2; 3 4; 5 7; 8 9';

function read(points, start) {
  const result = readExercise({ points, start });
  if (!result.readings) throw new Error(JSON.stringify([result.box, result.mistake]));
  return result.readings[0];
}
const written = (rows) => rows.map((row) => row.join(' ')).join('; ');
const pointsOf = (text) => written(read(text, '(1, 2), (8, 9)').points.rows);
const centroidsOf = (points, start) => written(read(points, start).start.centroids);

test.each(['Data', '> x\n[,1] [,2]'])('the title %j takes no column away', (title) => {
  expect(pointsOf(`${title}\n1 2\n3 4\n5 7\n8 9`)).toBe(FOUR);
});

test('row names that skip are still no coordinate', () => {
  expect(pointsOf('x y\n4 1 2\n17 3 4\n9 5 7\n30 8 9')).toBe(FOUR);
});

test.each([
  "C = [1 8; 2 9]'",
  'np.array([[1, 8], [2, 9]]).T',
  't(matrix(c(1, 2, 8, 9), 2))',
  '\\begin{bmatrix} 1 & 8 \\\\ 2 & 9 \\end{bmatrix}^T',
])('%j is transposed', (start) => {
  expect(centroidsOf(PLAIN, start)).toBe('1 2; 8 9');
});

test.each([
  ['centers = x[c(1, 4), ]', '1 2; 8 9'],
  ['X([1 4], :)', '1 2; 8 9'],
  ['init = X[[0, 3]]', '1 2; 8 9'],
  ['x[1:2, ]', '1 2; 3 4'],
  ['X[:2]', '1 2; 3 4'],
  ['the last two points', '5 7; 8 9'],
  ['最後の2点', '5 7; 8 9'],
])('%j picks rows', (start, centroids) => {
  expect(centroidsOf(PLAIN, start)).toBe(centroids);
});

test('"the first two means" that are then given are not the first two points', () => {
  expect(centroidsOf(LINE, 'The first two means are 3 and 12')).toBe('3; 12');
});

test.each([
  'ABC | D',
  'A, B, C / D',
  '{A–C}, {D}',
  '{A, …, C}, {D}',
  'Put A, B and C in cluster 1, and D in cluster 2.',
  'Cluster 1 holds A to C and cluster 2 holds D.',
  'AとBとCをクラスタ1、Dをクラスタ2とする。',
])('%j gives groups', (start) => {
  expect(read(LETTERED, start).start.labels).toEqual([0, 0, 0, 1]);
});

test('names and coordinates together are no labels', () => {
  expect(readExercise({ points: LETTERED, start: 'A, D, (5, 5)' }).box).toBe('start');
});

test('a list that wraps into equal lines is one list', () => {
  expect(read('2, 4, 10, 12,\n3, 20, 30, 11', '2, 4').points.rows).toEqual(read(LINE, '2, 4').points.rows);
});

test.each([
  'A=(1,2), B=(3,\n4), C=(5,7), D=\n(8,9).',
  'A\n(1, 2)\nB\n(3, 4)\nC\n(5, 7)\nD\n(8, 9)',
  '\uf0b7 A (1, 2)\n\uf0b7 B (3, 4)\n\uf0b7 C (5, 7)\n\uf0b7 D (8, 9)',
])('%j keeps its names', (text) => {
  expect([pointsOf(text), `${read(text, 'A, D').points.names}`]).toEqual([FOUR, 'A,B,C,D']);
});

test.each([
  'set.seed(1)\nx <- cbind(c(1, 3, 5, 8), c(2, 4, 7, 9))\nkm <- kmeans(x, centers = 2)',
  'X = [1, 2; ...\n 3, 4; 5, 7; 8, 9];\n[idx, C] = kmeans(X, 2);',
  'X = np.array([[1, 2], [3, 4], [5, 7], [8, 9]])\nkm = KMeans(n_clusters=2).fit(X)',
  '   x  y\n0  1  2\n1  3  4\n2  5  7\n3  8  9\n\n[4 rows x 2 columns]',
  '# A tibble: 4 × 2\n  x y\n  <dbl> <dbl>\n1 1 2\n2 3 4\n3 5 7\n4 8 9',
])('the script or printout %j gives its points', (text) => {
  expect(pointsOf(text)).toBe(FOUR);
});

test.each([
  'KMeans(n_clusters=2, init=np.array([[1, 2], [8, 9]]), n_init=1)',
  'data.frame(x=c(1, 8), y=c(2, 9))',
])('the call %j gives its centroids', (start) => {
  expect(centroidsOf(PLAIN, start)).toBe('1 2; 8 9');
});

test.each([
  'Table 7.1: Data for Question 3\nItem Variable 1 Variable 2\nA 1 2\nB 3 4\nC 5 7\nD 8 9',
  'A 1 2\nB 3 4\nPage 2 of 5\nC 5 7\nD 8 9',
  'X Y\n1 2\n3 4\n5 7\n8 9\nUse Euclidean distance.',
  'X Y\n1 2\n3 4\n5 7\n8 9\nユークリッド距離を用いること。',
  '1. 1, 2\n2. 3, 4\n3. 5, 7\n4. 8, 9',
  `${PLAIN} [2+3 marks]`,
  `${PLAIN}（10点）`,
])('the paper %j gives its points', (text) => {
  expect(pointsOf(text)).toBe(FOUR);
});

test.each([
  [`Cluster the ages ${LINE} into 2 groups`, 'Take the 2 centroids 3 and 12'],
  [`1次元データ ${LINE}`, '2つの重心を 3, 12 とする'],
])('the counts in %j and %j are no values', (points, start) => {
  expect([read(points, start).points.rows.length, centroidsOf(points, start)]).toEqual([8, '3; 12']);
});

test.each([
  'A: x = 1, y = 2\nB: x = 3, y = 4\nC: x = 5, y = 7\nD: x = 8, y = 9',
  '[{"x": 1, "y": 2}, {"x": 3, "y": 4}, {"x": 5, "y": 7}, {"x": 8, "y": 9}]',
  'X = \\left[\\begin{array}{cc} 1 & 2 \\\\ 3 & 4 \\\\ 5 & 7 \\\\ 8 & 9 \\end{array}\\right]',
])('%j gives four points', (text) => {
  expect(pointsOf(text)).toBe(FOUR);
});

test('the words of a sentence name no cluster', () => {
  expect(read(PLAIN, 'The first centroid is (1, 2) and the second is (8, 9).').clusterNames).toBeNull();
});

test('a start that falls short of its own k is a mistake', () => {
  expect(readExercise({ points: PLAIN, start: 'k = 3, c1 = (1, 2), c2 = (8, 9)' }).mistake).toEqual({
    code: 'typed-cluster-count',
    params: { expected: 3, found: 2 },
  });
});

test.each([
  `Cluster ${LETTERED}. The initial centres are (1, 2) and (8, 9).`,
  `Use k-means on ${LETTERED}. Take A and D as the seeds. Run it for 1 epoch only.`,
  `${LETTERED}, with m1 = (1, 2), m2 = (8, 9)`,
  `Points: ${PLAIN}\nCentroids: (1, 2) (8, 9)`,
  'x\ty\n1\t2\n3\t4\n5\t7\n8\t9\nInitial centroids:\n1\t2\n8\t9',
  `4点${LETTERED}を分けよ。初期重心は(1, 2)と(8, 9)とする。`,
])('the whole exercise %j has its start kept from its points', (text) => {
  expect([written(read(text, '').points.rows), centroidsOf(text, '')]).toEqual([FOUR, '1 2; 8 9']);
  const { points, start } = read(text, '(0, 0), (7, 7)');
  expect([written(points.rows), written(start.centroids)]).toEqual([FOUR, '0 0; 7 7']);
  expect(points.unused.at(-1)).toMatch(/8|seeds/);
});

test('centroids before the points are not taken for points', () => {
  const points = `With the centroids (0, 0) and (7, 7), cluster ${PLAIN}`;
  expect(readExercise({ points, start: '0 0\n7 7' }).mistake.code).toBe('typed-start-in-points');
});

test('a table of distances is not taken for coordinates', () => {
  const points = 'A B C\nA 0 2 6\nB 2 0 4\nC 6 4 0';
  expect(readExercise({ points, start: 'A, C' }).mistake.code).toBe('typed-distances');
});

test.each(['(a) A and D (b) B and C', 'i) (1, 2), (8, 9)\nii) (0, 0), (5, 7)'])(
  '%j is two starts',
  (start) => {
    expect(readExercise({ points: LETTERED, start }).mistake.code).toBe('typed-several-starts');
  },
);

test.each([
  [LETTERED, 'Point A B D C\nCluster 1 1 2 1'],
  [PLAIN, 'Points 1, 2 and 3 in cluster 1, point 4 in cluster 2'],
])('on %j, %j gives groups', (points, start) => {
  expect(read(points, start).start.labels).toEqual([0, 0, 0, 1]);
});

test.each([
  'X = [1 2;\n3 4;\n5 7;\n8 9];',
  'X = [\n1, 2;\n3, 4;\n5, 7;\n8, 9;\n];',
  'X = [1\t2\n3\t4\n5\t7\n8\t9]',
])('the matrix %j is no table with a header', (text) => {
  expect(pointsOf(text)).toBe(FOUR);
});

test.each([
  'Sr. No. Height Weight\n1 1 2\n2 3 4\n3 5 7\n4 8 9',
  'Data point X Y\n1 1 2\n2 3 4\n3 5 7\n4 8 9',
  'No\nX\nY\n1\n1\n2\n2\n3\n4\n3\n5\n7\n4\n8\n9',
])('the first column of %j numbers the points', (text) => {
  expect(written(read(text, 'the first two').points.rows)).toBe(FOUR);
});
