import { describe, expect, test } from 'vitest';
import { centroid, distance, kmeans } from '../../../src/kmeans/index.ts';
import cases from '../../fixtures/engine-cases.json';

describe('recorded cases', () => {
  test.each(cases)('$name', ({ points, init, maxIterations, expect: expected }) => {
    const { labels, centroids, sse, iterations, converged } = kmeans(points, { init, maxIterations });
    expect([[...labels], iterations, converged]).toEqual([
      expected.labels,
      expected.iterations,
      expected.converged,
    ]);
    for (const [i, value] of expected.centroids.flat().entries()) {
      expect(Math.abs(centroids.flat()[i] - value)).toBeLessThanOrEqual(2 * Number.EPSILON * Math.abs(value));
    }
    expect(Math.abs(sse - expected.sse)).toBeLessThanOrEqual(1e-11 * expected.sse);
  });
});

// biome-ignore format: one point a pair of brackets reads best on one line
describe("the articles' worked examples", () => {
  test('(4, 3) is √20, √2 and √8 from A, B and C, so it joins B', () => {
    const init = [[2, 7], [5, 2], [6, 1]];
    expect(init.map((c) => distance([4, 3], c))).toEqual([20, 2, 8].map(Math.sqrt));
    expect([...kmeans([[4, 3]], { init }).labels]).toEqual([1]);
  });

  test('the centre is the mean, in any number of dimensions', () => {
    expect(centroid([[6, 2], [3, 5], [7, 5], [6, 4]])).toEqual([5.5, 4]);
    expect(centroid([[70], [60], [90], [50]])).toEqual([67.5]);
    expect(centroid([[2, -4], [1, 0], [6, 1]])).toEqual([3, -1]);
  });

  test('no points, and points with no coordinates, have the empty centre', () => {
    expect(centroid([])).toEqual([]);
    expect(centroid([[], [], []])).toEqual([]);
  });

  test('rows of unequal length and missing coordinates have no centre', () => {
    expect(() => centroid([[1, 2], [3]])).toThrow(/row 1 .* length 1, expected 2/);
    expect(() => centroid([[1, 2], [3, null]])).toThrow(/row 1, column 1 .* null/);
  });
});
