import { Clusters } from '../assign/clusters.ts';
import { Metric } from '../measure/metric.ts';
import type { Points } from '../points.ts';
import type { Centre } from '../rules.ts';
import { MedianClusters, median, middles } from './medians.ts';
import { Sums } from './sums.ts';

/** Clusters with no points yet, which update to means or to medians. */
export function createClusters(points: Points, centroids: Float64Array, centre: Centre): Clusters {
  const metric = new Metric(points.dimensions, centre);
  return new (metric.manhattan ? MedianClusters : Clusters)(points, metric, centroids);
}

/** The centres of `k` clusters, given every point's label. */
export function centresOf(points: Points, labels: Int32Array, k: number, centre: Centre): Float64Array {
  const clusters = createClusters(points, new Float64Array(k * points.dimensions), centre);
  clusters.recount(labels);
  return clusters.update(labels);
}

export interface CentreWorking {
  count: number;
  sums: number[];
  /** For the median: the one or two middle values of each dimension. */
  middles: number[][];
  /** Empty if the cluster is. */
  centre: number[];
}

/** The arithmetic by which an update finds one cluster's centre. */
export function explainCentre(
  points: Points,
  labels: ArrayLike<number>,
  cluster: number,
  centre: Centre,
): CentreWorking {
  const { values, dimensions } = points;
  const rows: number[] = [];
  for (let row = 0; row < points.count; row++) if (labels[row] === cluster) rows.push(row);

  const count = rows.length;
  const working: CentreWorking = { count, sums: [], middles: [], centre: [] };
  const sums = new Sums(dimensions);
  const column = new Float64Array(count);
  for (let d = 0; d < dimensions; d++) {
    for (let i = 0; i < count; i++) {
      column[i] = values[rows[i] * dimensions + d];
      sums.add(d, column[i]);
    }
    working.sums.push(sums.total(d));
    if (count === 0) continue;
    if (centre === 'median') working.middles.push(middles(column));
    working.centre.push(centre === 'median' ? median(working.middles[d]) : sums.mean(d, count));
  }
  return working;
}

/** The SSE, summed directly over the points that have a label. */
export function errorOf(
  points: Points,
  labels: ArrayLike<number>,
  centroids: Float64Array,
  centre: Centre,
): number {
  const { values, count, dimensions } = points;
  const metric = new Metric(dimensions, centre);
  const sse = new Sums(1);
  for (let row = 0; row < count; row++) {
    const label = labels[row];
    if (label >= 0) sse.add(0, metric.cost(values, row * dimensions, centroids, label * dimensions));
  }
  return sse.total(0);
}
