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
