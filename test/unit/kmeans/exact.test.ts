import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { kmeansSteps } from '../../../src/kmeans/index.ts';
import { exactRun } from './exact.ts';
import { randomRows, SEEDS } from './inputs.ts';

/** Whole-number points on a small lattice, so that ties abound, to be typed with decimals and an offset. */
function problems(mostPoints, mostClusters, spreads) {
  return fc.record({
    seed: SEEDS,
    count: fc.integer({ min: 1, max: mostPoints }),
    dimensions: fc.integer({ min: 1, max: 5 }),
    k: fc.integer({ min: 1, max: mostClusters }),
    spread: fc.constantFrom(...spreads),
    decimals: fc.integer({ min: 0, max: 3 }),
    offset: fc.constantFrom(0, -2, -10, 1000, 35_000_000, 1_700_000_000),
    empty: fc.constantFrom('farthest', 'stay'),
  });
}

function matchesExactRun({ seed, count, dimensions, k, spread, decimals, offset, empty }, rules) {
  const rows = randomRows(seed, count + k, dimensions, (random) => offset + random.nextInt(spread));
  const whole = rows.map((row) => row.map(BigInt));
  const typed = rows.map((row) => row.map((value) => Number(`${value}e-${decimals}`)));
  const unit = 10 ** -decimals;
  const rounding = 4 * Number.EPSILON * (Math.abs(offset) + spread);

  const { assigns: expected, converged } = exactRun(whole.slice(k), whole.slice(0, k), { ...rules, empty });
  const steps = [...kmeansSteps(typed.slice(k), { init: typed.slice(0, k), ...rules, empty })];
  const assigns = steps.filter(({ phase }) => phase === 'assign');
  expect(assigns.map(({ labels }) => labels.join())).toEqual(expected.map(({ labels }) => labels.join()));
  expect(assigns.at(-1).converged).toBe(converged);
  assigns.forEach((step, i) => {
    const exact = expected[i].centroids.flat();
    const misses = step.centroids.flat().map((value, j) => Math.abs(value / unit - exact[j]));
    expect(Math.max(...misses)).toBeLessThanOrEqual(rounding);
    const sse = step.sse / (rules.distance === 'euclidean' ? unit * unit : unit);
    expect(Math.abs(sse - expected[i].sse)).toBeLessThanOrEqual(
      count * (dimensions * spread * rounding + Number.EPSILON * sse),
    );
  });
}

describe.each([
  ['mean', 'euclidean'],
  ['median', 'manhattan'],
  ['mean', 'manhattan'],
  ['median', 'euclidean'],
])('with the %s and %s distance, every assign is the one that exact fractions give', (centre, distance) => {
  test('for homework-sized problems', () => {
    const property = fc.property(problems(12, 5, [3, 5, 10, 21, 100]), (each) =>
      matchesExactRun(each, { centre, distance }),
    );
    fc.assert(property, { seed: 1, numRuns: 2500 });
  });

  test('for problems large enough to take the shortcuts', () => {
    const property = fc.property(problems(700, 9, [2, 5, 21]), (each) =>
      matchesExactRun(each, { centre, distance }),
    );
    fc.assert(property, { seed: 2, numRuns: 80 });
  });
});
