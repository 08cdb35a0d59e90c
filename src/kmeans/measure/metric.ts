import { KMeansError } from '../errors.ts';
import type { Values } from '../points.ts';
import type { Centre } from '../rules.ts';

/** Squares of shorter distances lose digits to underflow. */
export const SHORTEST_DISTANCE = 1e-150;

/**
 * Measures between a point in `a`, starting at `i`, and a point in `b`, starting at `j`.
 * A point's cost is its term in the SSE: squared Euclidean distance for means, Manhattan distance for medians.
 */
export class Metric {
  readonly dimensions: number;
  readonly centre: Centre;
  readonly manhattan: boolean;

  constructor(dimensions: number, centre: Centre) {
    this.dimensions = dimensions;
    this.centre = centre;
    this.manhattan = centre === 'median';
  }

  cost(a: Values, i: number, b: Values, j: number): number {
    const { dimensions, manhattan } = this;
    let cost = 0;
    for (let d = 0; d < dimensions; d++) {
      const difference = a[i + d] - b[j + d];
      cost += manhattan ? Math.abs(difference) : difference * difference;
    }
    return cost;
  }

  toDistance(cost: number): number {
    return this.manhattan ? cost : Math.sqrt(cost);
  }

  toCost(distance: number): number {
    return this.manhattan ? distance : distance * distance;
  }

  /**
   * How far `cost` may be from its value on paper. Two costs tie if they differ by no more than their slacks.
   * Each coordinate counts by its own magnitude, so neither a far outlier nor a column of timestamps blurs the rest.
   */
  slack(a: Values, i: number, b: Values, j: number): number {
    let slack = 0;
    let widest = 0;
    for (let d = 0; d < this.dimensions; d++) {
      const gap = Math.abs(a[i + d] - b[j + d]);
      // Both coordinates were rounded, and so were the points behind a centroid, which may lie several gaps away.
      const rounding = Number.EPSILON * (2 * Math.max(Math.abs(a[i + d]), Math.abs(b[j + d])) + 16 * gap);
      // An error e in the gap g changes |g| by e, and g² by 2ge.
      slack += rounding * (this.manhattan ? Math.sign(gap) : 2 * gap);
      widest = Math.max(widest, gap);
    }
    if (!this.manhattan && widest > 0 && widest < SHORTEST_DISTANCE) {
      throw new KMeansError('tooClose', { limit: SHORTEST_DISTANCE });
    }
    return slack;
  }

  /** The sum of a point's absolute coordinates, which is at least its length in either metric. */
  magnitude(a: Values, i: number): number {
    let magnitude = 0;
    for (let d = 0; d < this.dimensions; d++) magnitude += Math.abs(a[i + d]);
    return magnitude;
  }

  /**
   * Two distances of about `distance`, one of them to a centroid of that `magnitude`, cannot tie if they differ
   * by more than this. It is generous to `slack` and to rounding in the sums, so shortcuts may skip beyond it.
   */
  tieMargin(magnitude: number, distance: number): number {
    return 16 * Number.EPSILON * (magnitude + (this.dimensions + 4) * distance) + 2 * SHORTEST_DISTANCE;
  }
}
