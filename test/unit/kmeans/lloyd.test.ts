import fc from 'fast-check';
import { expect, test } from 'vitest';
import { kmeans, kmeansSteps } from '../../../src/kmeans/index.ts';
import { lloydSteps } from '../../../src/kmeans/lloyd.ts';
import { toPoints, toRows } from '../../../src/kmeans/points.ts';
import { DEFAULT_RULES, distanceOf } from '../../../src/kmeans/rules.ts';
import { errorOf, explainCentre } from '../../../src/kmeans/update/centres.ts';
import { randomRows, SHAPES, shapedProblems } from './inputs.ts';
import { plainAssign, plainRun } from './plain.ts';

// Means only: Manhattan distances to medians tie even in continuous data, so exact fractions judge those.
test('every assign has the labels of the plain algorithm, and the input is untouched', () => {
  const property = fc.property(shapedProblems(['noise', 'blobs', 'huge', 'tiny']), ({ rows: make, k }) => {
    const rows = make();
    const init = rows.slice(0, k);
    const assigns = [...kmeansSteps(rows, { init, empty: 'stay' })].filter(({ phase }) => phase === 'assign');
    expect(assigns.map(({ labels }) => labels.join())).toEqual(plainRun(rows, init, 'mean').map(String));
    expect([...assigns.at(-1).labels]).toEqual(plainAssign(rows, assigns.at(-1).centroids, 'mean'));
    expect(rows.join()).toBe(make().join());
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each([8, 30])('so does a run with %i centroids in many dimensions', (k) => {
  const rows = randomRows(1, 600, 40, (random, _, d) => random.nextGaussian() / (1 + d));
  const init = rows.slice(0, k);
  const assigns = [...kmeansSteps(rows, { init, empty: 'stay' })].filter(({ phase }) => phase === 'assign');
  expect(assigns.map(({ labels }) => labels.join())).toEqual(plainRun(rows, init, 'mean').map(String));
});

test('sizes, centres and SSE kept by running sums equal those counted afresh, and the SSE never rises', () => {
  const property = fc.property(shapedProblems(), ({ rows: make, k, centre, dimensions, shape }) => {
    const rows = make();
    const points = toPoints(rows);
    const start = { centroids: Float64Array.from(rows.slice(0, k).flat()) };
    let before = Infinity;
    let converged = false;
    for (const step of lloydSteps(points, start, { centre, empty: 'farthest' })) {
      if (!step) continue;
      const sse = errorOf(points, step.labels, step.centroids, distanceOf({ centre }));
      expect(Math.abs(step.sse - sse)).toBeLessThanOrEqual(1e-10 * sse);
      // Where points differ only by rounding, a tie can be a visible share of the distance.
      if (shape !== 'last bits' && shape !== 'timestamps')
        expect(sse).toBeLessThanOrEqual(before * (1 + 1e-12));
      before = sse;
      converged = step.ending === 'converged';
      expect(step.centroids.every(Number.isFinite)).toBe(true);
      if (step.phase === 'assign') continue;
      const cluster = step.iteration % k;
      const working = explainCentre(points, step.labels, cluster, centre);
      expect(step.sizes[cluster]).toBe(working.count);
      working.centre.forEach((value, d) => {
        expect(Math.abs(step.centroids[cluster * dimensions + d] - value)).toBeLessThanOrEqual(
          // The second term is the limit of 106-bit sums, which shows only where a mean is all but 0.
          Number.EPSILON * (Math.abs(value) + 1e-9 * Math.sqrt(sse)),
        );
      });
    }
    // Points a few rounding units apart can pass between tied centroids until the cap.
    if (shape !== 'last bits') expect(converged).toBe(true);
  });
  fc.assert(property, { seed: 2, numRuns: 250 });
});

test.each([2, 4])(
  'long sums do not drift in %i dimensions: the mean of equal values is that value',
  (dimensions) => {
    const values = new Float64Array(200_000 * dimensions).fill(1700000000.1).fill(0.1, 100_000 * dimensions);
    const init = [3, 4].map((value) => Array(dimensions).fill(value));
    const { centroids, sse } = kmeans(values, { dimensions, init });
    expect(centroids).toEqual([0.1, 1700000000.1].map((value) => Array(dimensions).fill(value)));
    expect(sse).toBe(0);
  },
);

test('outliers that pass through a cluster leave no trace in its mean', () => {
  const { centroids, sse } = kmeans([[0.1], [0.2], [0.3], [1e60], [1e100]], { init: [[0], [-1], [-2]] });
  expect(centroids.flat().sort((a, b) => a - b)).toEqual([0.2, 1e60, 1e100]);
  expect(sse).toBeCloseTo(0.02, 15);
});

test('rows, a Float64Array and a Float32Array of the same values give the same result', () => {
  const narrow = Float32Array.from(randomRows(1, 400, 3, SHAPES.blobs).flat());
  const expected = kmeans(toRows(narrow, 3), { k: 5 });
  expect(kmeans(narrow, { dimensions: 3, k: 5 })).toEqual(expected);
  expect(kmeans(Float64Array.from(narrow), { dimensions: 3, k: 5 })).toEqual(expected);
});

test('steps are safe to keep, and tell what happened to empty clusters', () => {
  const points = [[1], [2], [10], [12]];
  const init = [[1], [10], [100]];
  expect([...kmeansSteps(points, { init })].slice(0, 3)).toMatchObject([
    {
      phase: 'assign',
      iterations: 1,
      labels: Int32Array.of(0, 0, 1, 1),
      switched: 4,
      sizes: [2, 2, 0],
      sse: 5,
    },
    {
      phase: 'update',
      centroids: [[1.5], [11], [10]],
      relocated: [{ cluster: 2, row: 2 }],
      stayed: [],
      sse: 2.5,
    },
    { phase: 'assign', iterations: 2, labels: Int32Array.of(0, 0, 2, 1), switched: 1, converged: false },
  ]);
  const [, update] = kmeansSteps(points, { init, empty: 'stay' });
  expect(update).toMatchObject({ centroids: [[1.5], [11], [100]], relocated: [], stayed: [2] });
});

test('earlier labels count the first switches, but the first assign never ends a run', () => {
  const run = (labels) => [
    ...lloydSteps(toPoints([[0], [5]]), { centroids: Float64Array.of(0, 5), labels }, DEFAULT_RULES),
  ];
  expect(run([0, 1]).map(({ switched, ending }) => [switched, ending])).toEqual([
    [0, null],
    [0, null],
    [0, 'converged'],
  ]);
  expect(run([-1, 1])[0].switched).toBe(1);
});

test('the working of a centre gives its sums and its middle values', () => {
  const points = toPoints(Float64Array.of(6, 2, 3, 5, 7, 5, 6, 4, 90, 90), 2);
  const labels = [0, 0, 0, 0, 1];
  expect(explainCentre(points, labels, 0, 'mean')).toMatchObject({
    count: 4,
    sums: [22, 16],
    centre: [5.5, 4],
  });
  const { middles, centre } = explainCentre(points, labels, 0, 'median');
  expect([middles.map(String), centre]).toEqual([
    ['6,6', '4,5'],
    [6, 4.5],
  ]);
  expect(explainCentre(points, labels, 2, 'mean')).toMatchObject({ count: 0, centre: [] });
});

test('with no points, every cluster stays where it is', () => {
  const [, update] = lloydSteps(toPoints([], 1), { centroids: Float64Array.of(1, 2) }, DEFAULT_RULES);
  expect([[...update.centroids], update.stayed, update.sse]).toEqual([[1, 2], [0, 1], 0]);
});
