import { Metric } from '../measure/metric.ts';
import type { Points } from '../points.ts';
import type { Distance } from '../rules.ts';
import { inSlices, type Work } from '../work.ts';
import { NearestCentroid } from './nearest.ts';

export interface Prediction {
  /** Each point's nearest centroid, from 0, in row order. */
  labels: Int32Array;
  /** Each point's distance from that centroid. */
  distances: Float64Array;
}

/** Places points among centroids that stay where they are. */
export function* nearestOf(points: Points, centroids: Float64Array, distance: Distance): Work<Prediction> {
  const { values, count, dimensions } = points;
  const metric = new Metric(dimensions, distance);
  const rule = new NearestCentroid(metric, centroids.length / dimensions).use(centroids);
  const labels = new Int32Array(count);
  const distances = new Float64Array(count);
  yield* inSlices(count, centroids.length + 16, (start, end) => {
    for (let row = start; row < end; row++) {
      labels[row] = rule.find(values, row * dimensions);
      const cost = rule.table.costs[labels[row]];
      distances[row] = points.spherical ? cost / 2 : metric.toDistance(cost);
    }
  });
  return { labels, distances };
}
