import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distanceLine, meanLine, medianLine } from '../../../src/features/explain/arithmetic.ts';
import { centroid } from '../../../src/kmeans/index.ts';
import { formatNumber } from '../../../src/ui/format.ts';
import { precisionOf, withoutNoise } from '../../../src/ui/precision.ts';
import { frameOf } from '../../support/runs.ts';

const plain = (line) => line.replaceAll('\u00a0', ' ');
const FOUR = 'data=typed&points=6,2;3,-5;7,5;6,4&centroids=0,0&select=centroid:0:0&step=1';

test('a distance is written with its numbers filled in, and says when it is rounded', () => {
  const working = { point: [4, 3], centroid: [2, -1], distance: Math.sqrt(20), squared: 20 };
  expect(plain(distanceLine(working, 'mean', 3))).toBe('√((4 − 2)² + (3 − (−1))²) = √20 ≈ 4.472');
  expect(plain(distanceLine({ ...working, distance: 6 }, 'median', 3))).toBe('|4 − 2| + |3 − (−1)| = 6');
});

test('a mean and a median are worked from the engine’s numbers', async () => {
  expect(plain(meanLine((await frameOf(FOUR)).working, 1, 3))).toBe('(2 + (−5) + 5 + 4) / 4 = 6 / 4 = 1.5');
  const { working } = await frameOf(`${FOUR}&centre=median`);
  expect(plain(medianLine(working, 1, 3))).toBe('−5, 2, 4, 5 → (2 + 4) / 2 = 3');
});

test.each([
  [0.1 + 0.2, '0.3'],
  [1700000000.5, '1700000000.5'],
  [7 / 3, '2.333'],
  [0.0000016666, '0.00000167'],
  [-0, '0'],
])('%d is shown as %s', (value, text) => expect(formatNumber(value, 3)).toBe(text));

test('a mean is shown as 0 exactly when it is 0 on paper', () => {
  const tenths = fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 1, maxLength: 6 });
  const property = fc.property(
    tenths,
    fc.constantFrom(-1, -4, 3),
    fc.boolean(),
    (some, power, cancelling) => {
      const total = (values) => values.reduce((sum, value) => sum + value);
      const whole = cancelling ? [...some, -total(some)] : some;
      const typed = whole.map((value) => Number(`${value}e${power}`));
      const [mean] = centroid(typed.map((value) => [value]));
      expect(formatNumber(withoutNoise(mean, precisionOf(typed))) === '0').toBe(total(whole) === 0);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('typed decimals set the precision, and a typed fraction does not', () => {
  expect(precisionOf([35.681236, 7 / 3, 1200]).decimals).toBe(9);
});
