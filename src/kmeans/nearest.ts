import { Metric } from './metric.ts';
import type { Points, Values } from './points.ts';
import type { Centre } from './rules.ts';

/** The nearest-centroid rule: a point joins the nearest centroid, and a tie goes to the lowest index. */
export class NearestCentroid {
  /** After `find`: the point's cost at each centroid. */
  readonly costs: Float64Array;
  /** After `find`: the least cost, and the next least (Infinity if k is 1). */
  least = 0;
  second = 0;
  /** After `find`: how much nearer than any other the centroid is, beyond a tie. Not positive near a tie. */
  lead = 0;

  private readonly metric: Metric;
  private readonly centroids: Float64Array;
  private readonly magnitudes: Float64Array;

  constructor(metric: Metric, centroids: Float64Array) {
    const k = centroids.length / metric.dimensions;
    this.metric = metric;
    this.centroids = centroids;
    this.costs = new Float64Array(k);
    this.magnitudes = this.costs.map((_, j) => metric.magnitude(centroids, j * metric.dimensions));
  }

  /** The label of the point that starts at `offset`. */
  find(values: Values, offset: number): number {
    const { metric, centroids, costs } = this;
    let nearest = 0;
    let least = Infinity;
    let second = Infinity;
    for (let j = 0; j < costs.length; j++) {
      const cost = metric.cost(values, offset, centroids, j * metric.dimensions);
      costs[j] = cost;
      if (cost < least) {
        second = least;
        least = cost;
        nearest = j;
      } else if (cost < second) second = cost;
    }
    const distance = metric.toDistance(least);
    this.least = least;
    this.second = second;
    this.lead = metric.toDistance(second) - distance - metric.tieMargin(this.magnitudes[nearest], distance);
    return this.lead > 0 ? nearest : this.tied(values, offset)[0];
  }

  /** After `find`: the centroids that are, on paper, as near as the nearest, in index order. */
  tied(values: Values, offset: number): number[] {
    const { metric, centroids, costs, least } = this;
    const slack = (j: number) => metric.slack(values, offset, centroids, j * metric.dimensions);
    const limit = least + slack(costs.indexOf(least));
    return [...costs.keys()].filter((j) => costs[j] - slack(j) <= limit);
  }
}

export interface NearestWorking {
  distances: number[];
  /** The distances squared; for the mean, the sums of squares themselves, never passed through a root. */
  squared: number[];
  nearest: number;
  /** Every centroid that ties for nearest: just `nearest` if there is no tie. */
  tied: number[];
}

/** The arithmetic by which one point joins its cluster. */
export function explainNearest(
  points: Points,
  row: number,
  centroids: Float64Array,
  centre: Centre,
): NearestWorking {
  const metric = new Metric(points.dimensions, centre);
  const rule = new NearestCentroid(metric, centroids);
  const offset = row * points.dimensions;
  const nearest = rule.find(points.values, offset);
  return {
    distances: Array.from(rule.costs, (cost) => metric.toDistance(cost)),
    squared: Array.from(rule.costs, (cost) => (metric.manhattan ? cost * cost : cost)),
    nearest,
    tied: rule.lead > 0 ? [nearest] : rule.tied(points.values, offset),
  };
}
