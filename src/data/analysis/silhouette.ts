import { Metric } from '../../kmeans/measure/metric.ts';
import type { Points } from '../../kmeans/points.ts';
import type { Centre } from '../../kmeans/rules.ts';

/** Up to this many points, all their distances are kept, in 36 MB. */
const MOST_KEPT = 3000;

/** Scores any number of clusterings of the same points (Rousseeuw, 1987). */
export class Silhouette {
  private readonly points: Points;
  private readonly metric: Metric;
  private readonly kept: Float64Array[] = [];
  private readonly scratch: Float64Array;

  constructor(points: Points, centre: Centre) {
    this.points = points;
    this.metric = new Metric(points.dimensions, centre);
    this.scratch = new Float64Array(points.count);
  }

  /**
   * The mean of (b − a) / max(a, b), where a is a point's mean distance to the rest of its cluster and b its mean
   * distance to the nearest other one. A point alone in its cluster scores 0.
   * Null unless at least two clusters have points. Yields now and then, as the work is quadratic.
   */
  *of(labels: Int32Array, k: number): Generator<void, number | null> {
    const { count } = this.points;
    const sizes = new Int32Array(k);
    for (const label of labels) sizes[label]++;
    if (sizes.filter((size) => size > 0).length < 2) return null;
    // sums[c · count + i] is the distance from point i to all of cluster c.
    const sums = new Float64Array(count * k);
    let total = 0;
    for (let i = 0; i < count; i++) {
      this.addLaterPoints(i, labels, sums);
      const own = labels[i];
      const a = sums[own * count + i] / (sizes[own] - 1);
      let b = Number.POSITIVE_INFINITY;
      for (let c = 0; c < k; c++)
        if (c !== own && sizes[c] > 0) b = Math.min(b, sums[c * count + i] / sizes[c]);
      total += (b - a) / Math.max(a, b) || 0;
      if (i % 16 === 0) yield;
    }
    return total / count;
  }

  /** Each pair is measured once, and counted for both of its points. */
  private addLaterPoints(i: number, labels: Int32Array, sums: Float64Array): void {
    const { count } = this.points;
    const distances = this.kept[i] ?? this.measureLaterPoints(i);
    const ownCluster = labels[i] * count;
    for (let j = i + 1; j < count; j++) {
      sums[labels[j] * count + i] += distances[j - i];
      sums[ownCluster + j] += distances[j - i];
    }
  }

  /** Entry m is the distance to point i + m. */
  private measureLaterPoints(i: number): Float64Array {
    const { metric, points } = this;
    const { values, count, dimensions } = points;
    if (count <= MOST_KEPT) this.kept[i] = new Float64Array(count - i);
    const distances = this.kept[i] ?? this.scratch;
    for (let j = i + 1; j < count; j++) {
      distances[j - i] = metric.toDistance(metric.cost(values, i * dimensions, values, j * dimensions));
    }
    return distances;
  }
}
