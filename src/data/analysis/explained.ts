import { sum } from 'd3-array';
import type { Points } from '../../kmeans/points.ts';
import { columnMeans } from '../prepare/scaling.ts';

/** The share of the points' variance that lies between the clusters' means: 1 − SSE / (the SSE at k = 1). */
export function explainedVariance(
  points: Points,
  labels: ArrayLike<number>,
  sizes: readonly number[],
): number {
  const { values, count, dimensions } = points;
  const means = Float64Array.from(columnMeans(points));
  const sums = new Float64Array(sizes.length * dimensions);
  let total = 0;
  for (let point = 0; point < count; point++) {
    const cluster = labels[point] * dimensions;
    for (let d = 0; d < dimensions; d++) {
      const offset = values[point * dimensions + d] - means[d];
      sums[cluster + d] += offset;
      total += offset * offset;
    }
  }
  const between = sum(sums, (offset, i) => offset && offset ** 2 / sizes[Math.floor(i / dimensions)]);
  return total > 0 ? between / total : 0;
}
