import {
  Estimates,
  isEstimable,
  LEAST_ESTIMATED_DIMENSIONS,
  listOfAll,
  packedOf,
} from '../measure/estimates.ts';
import type { Metric } from '../measure/metric.ts';
import type { Points } from '../points.ts';
import type { Work } from '../work.ts';
import { CostTable } from './cost-table.ts';

/** A gauge's costs are within this share of the true ones. */
export const GAUGE_ERROR = 0.01;

/** A point's cost at each of k centroids, near enough to steer a search by. Labels never rest on it. */
export interface Gauge {
  /** After `measure`. Entries past k are padding. */
  readonly costs: Float64Array;
  /** After `rank`: the least cost but one. */
  readonly second: number;
  /** Makes centroid `j` the one that starts at `offset`. */
  set(j: number, centroids: Float64Array, offset: number): void;
  measure(row: number): void;
  /** After `measure`: the centroid of least cost. */
  rank(): number;
}

/** A gauge of k centroids, which begin as the given ones. */
export function* createGauge(
  points: Points,
  metric: Metric,
  k: number,
  centroids?: Float64Array,
): Work<Gauge> {
  const { dimensions } = points;
  const gauge =
    dimensions >= LEAST_ESTIMATED_DIMENSIONS && isEstimable(metric)
      ? new EstimatingGauge(points, metric, k, new Estimates(yield* packedOf(points), k))
      : new ExactGauge(points, metric, k);
  if (centroids) for (let j = 0; j < k; j++) gauge.set(j, centroids, j * dimensions);
  return gauge;
}

class ExactGauge implements Gauge {
  readonly costs: Float64Array;
  private readonly points: Points;
  private readonly table: CostTable;

  constructor(points: Points, metric: Metric, k: number) {
    this.points = points;
    this.table = new CostTable(metric, k);
    this.costs = this.table.costs;
  }

  get second(): number {
    return this.table.floor;
  }

  set(j: number, centroids: Float64Array, offset: number): void {
    this.table.set(j, centroids, offset);
  }

  measure(row: number): void {
    this.table.measure(this.points.values, row * this.points.dimensions);
  }

  rank(): number {
    return this.table.rank();
  }
}

class EstimatingGauge implements Gauge {
  readonly costs: Float64Array;
  second = Infinity;
  private readonly points: Points;
  private readonly metric: Metric;
  private readonly k: number;
  private readonly estimates: Estimates;
  private readonly all: Int32Array;
  private readonly centroids: Float64Array;

  constructor(points: Points, metric: Metric, k: number, estimates: Estimates) {
    this.points = points;
    this.metric = metric;
    this.k = k;
    this.estimates = estimates;
    this.costs = estimates.floors;
    this.all = listOfAll(k);
    this.centroids = new Float64Array(k * points.dimensions);
  }

  set(j: number, centroids: Float64Array, offset: number): void {
    const { dimensions } = this.points;
    this.centroids.set(centroids.subarray(offset, offset + dimensions), j * dimensions);
    this.estimates.set(j, centroids, offset);
  }

  measure(row: number): void {
    const { costs, estimates, k } = this;
    const { values, dimensions } = this.points;
    estimates.measure(row, this.all, k);
    for (let j = 0; j < k; j++) {
      const error = estimates.spread(row, j) / 2;
      if (error < GAUGE_ERROR * costs[j]) costs[j] += error;
      else costs[j] = this.metric.cost(values, row * dimensions, this.centroids, j * dimensions);
    }
  }

  rank(): number {
    const { costs, k } = this;
    let leader = 0;
    this.second = Infinity;
    for (let j = 1; j < k; j++) {
      if (costs[j] >= this.second) continue;
      this.second = Math.max(costs[j], costs[leader]);
      if (costs[j] < costs[leader]) leader = j;
    }
    return leader;
  }
}
