import { labelsOf } from '../assign/create.ts';
import { createGauge, type Gauge } from '../assign/gauge.ts';
import { Metric } from '../measure/metric.ts';
import type { Points } from '../points.ts';
import { centresOf } from '../update/centres.ts';
import { inSlices, type Work } from '../work.ts';

/** A point stays if the rest of its cluster weighs no more than this share of it, and so may be only rounding. */
const LEAST_REST = 1e-6;

/**
 * Hartigan's method: moves single points whenever that lowers the SSE once both means have followed.
 * In small clusters this finds gains that an assign cannot see. Returns new centroids.
 */
export function* movePoints(points: Points, start: Float64Array, mostSweeps: number): Work<Float64Array> {
  const k = start.length / points.dimensions;
  const labels = yield* labelsOf(points, start, 'euclidean');
  const centroids = yield* centresOf(points, labels, k, 'mean');
  const gauge = yield* createGauge(points, new Metric(points.dimensions, 'euclidean'), k, centroids);
  const sweep = new Sweep(points, labels, centroids, gauge);
  for (let round = 0, before = -1; round < mostSweeps && sweep.moves > before; round++) {
    before = sweep.moves;
    yield* inSlices(points.count, start.length, (from, to) => {
      for (let row = from; row < to; row++) sweep.offerMove(row);
    });
  }
  return sweep.centroids;
}

class Sweep {
  readonly centroids: Float64Array;
  moves = 0;
  private readonly points: Points;
  private readonly labels: Int32Array;
  /** Per cluster: the total weight of its points. */
  private readonly totals: Float64Array;
  private readonly gauge: Gauge;

  constructor(points: Points, labels: Int32Array, centroids: Float64Array, gauge: Gauge) {
    const k = centroids.length / points.dimensions;
    this.points = points;
    this.labels = labels;
    this.centroids = centroids;
    this.totals = new Float64Array(k);
    for (let row = 0; row < points.count; row++) this.totals[labels[row]] += points.weights?.[row] ?? 1;
    this.gauge = gauge;
  }

  offerMove(row: number): void {
    const { labels, totals, gauge } = this;
    const { weights } = this.points;
    const { costs } = gauge;
    const from = labels[row];
    const weight = weights ? weights[row] : 1;
    if (totals[from] - weight <= LEAST_REST * weight) return;
    gauge.measure(row);
    // Per unit of the point's weight w, leaving a cluster of weight n saves cost × n / (n − w); joining one adds cost × n / (n + w).
    let least = (costs[from] * totals[from]) / (totals[from] - weight);
    let to = from;
    for (let j = 0; j < totals.length; j++) {
      if (j === from || costs[j] * totals[j] >= least * (totals[j] + weight)) continue;
      least = (costs[j] * totals[j]) / (totals[j] + weight);
      to = j;
    }
    if (to === from) return;
    labels[row] = to;
    this.pull(from, row, -weight);
    this.pull(to, row, weight);
    this.moves++;
  }

  /** Adds a point of this weight to a cluster, whose mean follows. */
  private pull(cluster: number, row: number, weight: number): void {
    const { centroids, totals } = this;
    const { values, dimensions } = this.points;
    totals[cluster] += weight;
    for (let d = 0, i = cluster * dimensions; d < dimensions; d++, i++) {
      centroids[i] += (weight * (values[row * dimensions + d] - centroids[i])) / totals[cluster];
    }
    this.gauge.set(cluster, centroids, cluster * dimensions);
  }
}
