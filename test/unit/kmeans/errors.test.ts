import { expect, test } from 'vitest';
import { distance, KMeansError, kmeans, kmeansSteps } from '../../../src/kmeans/index.ts';

const TWO = [[1], [2]];

// biome-ignore format: one case a line
const BAD_CALLS = [
  ['raggedRow', /row 1 of the points has length 1, expected 2/, [[1, 2], [3]], { k: 1 }],
  ['raggedRow', /row 0 of init has length 2, expected 1/, TWO, { init: [[1, 2]] }],
  ['raggedRow', /row 0 of the points has length 1, expected 2/, TWO, { k: 1, dimensions: 2 }],
  ['notRow', /row 1 .* null/, [[1], null], { k: 1 }],
  ['notRow', /row 1 .* got 2/, [[1], 2], { k: 1 }],
  ['notFinite', /row 1, column 0 .* array/, [1, [2]], { k: 1 }],
  ['notFinite', /row 1, column 0 .* null/, [[1], [null]], { k: 1 }],
  ['notFinite', /row 1, column 0 .* "2"/, [[1], ['2']], { k: 1 }],
  ['notFinite', /row 0, column 1 .* NaN/, [[1, NaN]], { k: 1 }],
  ['notFinite', /row 1, column 1 .* -Infinity/, Float32Array.of(1, 2, 3, -Infinity), { k: 1, dimensions: 2 }],
  ['notFinite', /row 0, column 0 of init/, TWO, { init: [[NaN]] }],
  ['tooLarge', /1e\+200 in row 1/, [[1], [1e200]], { k: 1 }],
  ['notPoints', /got null/, null, { k: 1 }],
  ['notPoints', /DataView/, new DataView(new ArrayBuffer(8)), { k: 1, dimensions: 1 }],
  ['flatLength', /length 3 .* 2 dimensions/, Float64Array.of(1, 2, 3), { k: 1, dimensions: 2 }],
  ['noPoints', /no points/, [], { k: 1 }],
  ['noPoints', /no points/, new Float32Array(), { init: [[1]], dimensions: 1 }],
  ['noDimensions', /no coordinates/, [[], []], { k: 1 }],
  ['tooFewPoints', /k is 3, .* points \(2\)/, TWO, { k: 3 }],
  ['tooFewPoints', /k is 3, .* points \(2\)/, TWO, { k: 3, init: 'positions' }],
  ['startMismatch', /k is 2, but init has 1/, TWO, { k: 2, init: [[1]] }],
  ...[0, -1, 1.5, NaN, '2', undefined].map((k) => ['badOption', /k to be a positive whole number/, TWO, { k }]),
  ['badOption', /dimensions .* undefined/, Float64Array.of(1), { k: 1 }],
  ['badOption', /options/, TWO, 2],
  ['badOption', /init .* "kmeans\+\+", but got "random"/, TWO, { k: 1, init: 'random' }],
  ['badOption', /init .* length 0/, TWO, { init: [] }],
  ['badOption', /seed .* 0.5/, TWO, { k: 1, seed: 0.5 }],
  ['badOption', /maxIterations .* 0/, TWO, { k: 1, maxIterations: 0 }],
  ['badOption', /centre .* "mode"/, TWO, { k: 1, centre: 'mode' }],
  ['badOption', /empty .* "drop"/, TWO, { k: 1, empty: 'drop' }],
  ['badOption', /distance .* "cosine", but got "l2"/, TWO, { k: 1, distance: 'l2' }],
  ['badOption', /centre .* "mean" with cosine/, TWO, { k: 1, distance: 'cosine', centre: 'median' }],
  ['badOption', /effort .* "fast"/, TWO, { k: 1, effort: 'fast' }],
  ['badOption', /init .* left out/, TWO, { init: [[1]], initialLabels: [0, 0] }],
  ['zeroRow', /Row 1 of the points/, [[1, 0], [0, 0]], { k: 1, distance: 'cosine' }],
  ['zeroRow', /Row 0 of init/, TWO, { init: [[0]], distance: 'cosine' }],
  ['badLength', /weights .* 2 points, .* length 1/, TWO, { k: 1, weights: [1] }],
  ['badLength', /initialLabels .* got "ab"/, TWO, { initialLabels: 'ab' }],
  ...[-1, NaN, Infinity, '1', null].map((weight) => ['badWeight', /row 1/, TWO, { k: 1, weights: [1, weight] }]),
  ['noWeight', /every weight is 0/, TWO, { k: 1, weights: [0, 0] }],
  ['tooFewPoints', /k is 2, .* points \(1\)/, TWO, { k: 2, weights: [0, 3] }],
  ...[-1, 0.5, 2, 'A'].map((label) => ['badLabel', /0 to 1 in row 1/, TWO, { initialLabels: [0, label] }]),
  ['emptyGroup', /cluster 0/, TWO, { initialLabels: [1, 1] }],
  ['emptyGroup', /cluster 1/, TWO, { k: 2, initialLabels: [0, 0] }],
  ...Object.entries({
    center: 'centre', weight: 'weights', sample_weight: 'weights', maxIter: 'maxIterations', K: 'k', n_clusters: 'k',
    initialization: 'init', distanceFunction: 'distance', labels: 'initialLabels', dims: 'dimensions',
  }).map(([name, nearest]) => ['unknownOption', new RegExp(`"${name}".* "${nearest}"`), TWO, { k: 1, [name]: 1 }]),
];

test.each(BAD_CALLS)('%s: %s', (code, message, points, options) => {
  for (const call of [kmeans, kmeansSteps]) {
    expect(() => call(points, options)).toThrow(KMeansError);
    expect(() => call(points, options)).toThrow(expect.objectContaining({ code }));
    expect(() => call(points, options)).toThrow(message);
  }
});

test.each([1, 4])(
  'distances whose squares underflow are refused, not tied, in %i dimensions',
  (dimensions) => {
    const rows = (...values) => values.map((value) => Array(dimensions).fill(value));
    const points = rows(1e-200, 2e-200, 9e-200, 1);
    for (const options of [{ init: points.slice(1) }, { init: rows(0, 1, 2) }, { k: 3 }]) {
      expect(() => kmeans(points, options)).toThrow(/too close/);
    }
  },
);

test('a tiny value among ordinary ones is no error', () => {
  expect([...kmeans([[1e-300], [0], [1], [1]], { init: [[0], [1]] }).labels]).toEqual([0, 0, 1, 1]);
  expect([...kmeans([[1e-300], [0], [1], [1]], { k: 2 }).centroids.flat()].sort()).toEqual([1, 5e-301]);
});

test('distance is right at the smallest scales, and refuses points of unequal length', () => {
  expect(distance([0, 0], [3e-200, 4e-200]) / 5e-200).toBeCloseTo(1, 15);
  expect(() => distance([1, 2], [1])).toThrow(/equal length/);
});
