import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createAssigner } from '../../../src/kmeans/assign/create.ts';
import { explainNearest, NearestCentroid } from '../../../src/kmeans/assign/nearest.ts';
import { Metric } from '../../../src/kmeans/measure/metric.ts';
import { toPoints } from '../../../src/kmeans/points.ts';
import { scatteredRandom } from '../../../src/kmeans/random.ts';
import { distanceOf } from '../../../src/kmeans/rules.ts';
import { finish } from '../../../src/kmeans/work.ts';
import { randomRows, SHAPES, shapedProblems } from './inputs.ts';

function askEveryPoint({ values, count, dimensions }, centroids, centre) {
  const rule = new NearestCentroid(
    new Metric(dimensions, distanceOf({ centre })),
    centroids.length / dimensions,
  );
  rule.use(centroids);
  return Array.from({ length: count }, (_, row) => rule.find(values, row * dimensions));
}

/** What a run, a scrub or a drag might do next to one centroid. */
function nextCentroid(random, centroid, centroids, rows) {
  const point = rows[random.nextInt(rows.length)];
  const towards = (share) => centroid.map((value, d) => value + share * (point[d] - value));
  const moves = [
    point,
    centroids[random.nextInt(centroids.length)],
    ...[0.5, 0.01, 1e-7, 1e-15].map(towards),
  ];
  return moves[random.nextInt(moves.length)];
}

test('assigners that share points give the labels of the rule itself, whatever the centroids do', () => {
  const property = fc.property(shapedProblems(), ({ seed, rows: makeRows, k, centre }) => {
    const rows = makeRows();
    const points = toPoints(rows);
    const random = scatteredRandom(seed, 1);
    const runs = [k, 3].map((size) => ({
      assigner: finish(createAssigner(points, size, distanceOf({ centre }))),
      centroids: rows.slice(0, size),
      labels: rows.map(() => -1),
    }));
    for (let turn = 0; turn < 24; turn++) {
      const run = runs[random.nextInt(2)];
      const restless = random.nextDouble();
      run.centroids = run.centroids.map((centroid) =>
        random.nextDouble() < restless ? nextCentroid(random, centroid, run.centroids, rows) : centroid,
      );
      const centroids = Float64Array.from(run.centroids.flat());
      const expected = askEveryPoint(points, centroids, centre);
      const switched = finish(run.assigner.assign(centroids));
      expect(run.assigner.labels.join()).toBe(expected.join());
      expect(switched).toBe(expected.filter((label, row) => label !== run.labels[row]).length);
      run.labels = expected;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

test.each([2, 5])(
  'a centroid that returns from very far away is found again, in %i dimensions',
  (dimensions) => {
    const rows = randomRows(1, 500, dimensions, SHAPES.noise);
    const points = toPoints(rows);
    const assigner = finish(createAssigner(points, 3, 'euclidean'));
    for (const x of [0.5, 1e100, 0.5, 0.5001, 0.51, 0.6, 0.6, 0.1]) {
      const centroids = Float64Array.from(rows.slice(0, 3).flat()).fill(x, 0, 1);
      finish(assigner.assign(centroids));
      expect([...assigner.labels]).toEqual(askEveryPoint(points, centroids, 'mean'));
    }
  },
);

const explain = (point, centroids, distance = 'euclidean') =>
  explainNearest(toPoints([point]), 0, Float64Array.from(centroids), distance);

test('the working gives each distance, plain and squared', () => {
  expect(explain([4, 3], [2, 7, 5, 2, 6, 1])).toEqual({
    distances: [20, 2, 8].map(Math.sqrt),
    squared: [20, 2, 8],
    nearest: 1,
    tied: [1],
  });
  expect(explain([4, 3], [2, 7, 5, 2], 'manhattan')).toMatchObject({ distances: [6, 2], squared: [36, 4] });
});

test('the working names every centroid that ties on paper', () => {
  expect(explain([0.2], [9, 0.1, 0.3])).toMatchObject({ nearest: 1, tied: [1, 2] });
});

test('neither a far centroid nor a column of timestamps makes a tie', () => {
  expect(explain([0.2], [0.1, 0.2999999999, 1e100]).tied).toEqual([1]);
  expect(explain([1.7e15, 0.2], [1.7e15, 0.1, 1.7e15, 0.299]).tied).toEqual([1]);
});
