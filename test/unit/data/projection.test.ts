import fc from 'fast-check';
import { covariance, EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { expect, test } from 'vitest';
import { principalComponents } from '../../../src/data/prepare/projection.ts';
import { standardise, toOwnUnits, toScaledUnits } from '../../../src/data/prepare/scaling.ts';
import { irisCsv } from '../../../src/data/table/iris.ts';

const pointsOf = (rows) => ({
  values: Float64Array.from(rows.flat()),
  count: rows.length,
  dimensions: rows[0].length,
});
const dot = (a, b) => a.reduce((sum, value, d) => sum + value * b[d], 0);
const iris = irisCsv()
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split(',').slice(0, 4).map(Number));

test('standardised Iris has the variance shares that scikit-learn gives', () => {
  const { variance } = principalComponents(standardise(pointsOf(iris)).points);
  expect(variance[0]).toBeCloseTo(0.7296, 4);
  expect(variance[1]).toBeCloseTo(0.2285, 4);
  expect(variance[2]).toBeCloseTo(0.0367, 4);
});

test('the components are orthonormal and agree with a full eigendecomposition, on degenerate data too', () => {
  const tables = fc.tuple(fc.integer({ min: 3, max: 90 }), fc.constantFrom(0, 1, 100)).chain(([width, max]) =>
    fc.array(fc.array(fc.nat(max), { minLength: width, maxLength: width }), {
      minLength: 2,
      maxLength: 60,
      size: 'max',
    }),
  );
  fc.assert(
    fc.property(tables, (rows) => {
      const { axes, variance } = principalComponents(pointsOf(rows));
      for (const a of axes) for (const b of axes) expect(dot(a, b)).toBeCloseTo(a === b ? 1 : 0, 9);
      const full = covariance(new Matrix(rows));
      const shares = new EigenvalueDecomposition(full, { assumeSymmetric: true }).realEigenvalues.reverse();
      for (const i of [0, 1, 2]) expect(variance[i]).toBeCloseTo(shares[i] / (full.trace() || 1), 6);
    }),
    { seed: 1, numRuns: 60, endOnFailure: true },
  );
});

test('standardising uses the population deviation, keeps a constant column at 0 and can be undone', () => {
  const { points, scaling } = standardise(
    pointsOf([
      [1e12 + 1, 0.1],
      [1e12 + 5, 0.1],
    ]),
  );
  expect([...points.values]).toEqual([-1, 0, 1, 0]);
  expect(toOwnUnits([1, 0], scaling)).toEqual([1e12 + 5, 0.1]);
  expect(toScaledUnits([1e12 + 1, 0.1], scaling)).toEqual([-1, 0]);
  expect(toOwnUnits([3, 4], null)).toEqual([3, 4]);
});
