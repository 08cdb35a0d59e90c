import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Regions } from '../../../src/stage/raster/regions.ts';

const DISTANCES = {
  euclidean: (dx, dy) => dx * dx + dy * dy,
  manhattan: (dx, dy) => Math.abs(dx) + Math.abs(dy),
};

// A coarse grid makes coinciding, collinear and diagonal centroids common.
const coordinate = fc.integer({ min: -2, max: 12 }).map((cell) => 10 * cell);

test.each(['euclidean', 'manhattan'])(
  'with %s distance, stretches tile each line and belong to the nearest centroid',
  (distance) => {
    const centroids = fc.array(fc.tuple(coordinate, coordinate), { minLength: 1, maxLength: 9 });
    const property = fc.property(centroids, fc.constantFrom(0, 1), fc.nat(99), (rows, axis, line) => {
      const across = line + 0.25;
      const stretches = new Regions(Float64Array.from(rows.flat()), distance).along(axis, across, 100);
      expect(stretches.at(-1).end).toBe(100);
      for (let along = 0.5; along < 100; along++) {
        if (stretches.some(({ end }) => Math.abs(end - along) < 0.13)) continue;
        const distances = rows.map((row) => DISTANCES[distance](row[axis] - along, row[1 - axis] - across));
        expect(stretches.find(({ end }) => end > along).label).toBe(
          distances.indexOf(Math.min(...distances)),
        );
      }
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  },
);

test('on a stretched picture a border is where the distances are equal, not where the pixels are', () => {
  // Measured, the centroids are (0, 0) and (100, 1), and the border meets y = 0 at x = 50.005.
  const regions = new Regions(Float64Array.of(0, 0, 100, 100), 'euclidean', [1, 100]);
  expect(regions.along(0, 0, 200)[0]).toEqual({ label: 0, end: expect.closeTo(50, 0) });
});
