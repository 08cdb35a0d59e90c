import { labelsOf } from './assigner.ts';
import { type Metric, SHORTEST_DISTANCE } from './metric.ts';
import { gatherRows, type Points } from './points.ts';

/** Each point's cost at the nearest of a growing set of centroids. */
export class Coverage {
  /** Infinity until the first centroid is added. */
  readonly costs: Float64Array;
  /** The sum of `costs`, in row order. */
  total = Infinity;

  private readonly points: Points;
  private readonly metric: Metric;
  private readonly centroids: Float64Array[] = [];
  private readonly owners: Int32Array;

  constructor(points: Points, metric: Metric) {
    this.points = points;
    this.metric = metric;
    this.costs = new Float64Array(points.count).fill(Infinity);
    this.owners = new Int32Array(points.count);
  }

  /** Adds the first centroids all at once. */
  startFrom(centroids: Float64Array): void {
    const { costs, owners, metric } = this;
    const { values, count, dimensions } = this.points;
    for (let j = 0; j * dimensions < centroids.length; j++)
      this.centroids.push(gatherRows(centroids, dimensions, [j]));
    if (this.centroids.length > 1) owners.set(labelsOf(this.points, centroids, metric.centre));
    let total = 0;
    for (let row = 0; row < count; row++) {
      costs[row] = metric.cost(values, row * dimensions, centroids, owners[row] * dimensions);
      total += costs[row];
    }
    this.total = total;
  }

  add(centroid: Float64Array): void {
    const { costs, owners, metric } = this;
    const { values, count, dimensions } = this.points;
    const safe = this.safeCosts(centroid);
    const index = this.centroids.push(centroid) - 1;
    let total = 0;
    for (let row = 0; row < count; row++) {
      if (costs[row] > safe[owners[row]]) {
        const cost = metric.cost(values, row * dimensions, centroid, 0);
        if (cost < costs[row]) {
          costs[row] = cost;
          owners[row] = index;
        }
      }
      total += costs[row];
    }
    this.total = total;
  }

  /** How much `total` would fall if this centroid were added. */
  gain(centroid: Float64Array): number {
    const { costs, owners, metric } = this;
    const { values, count, dimensions } = this.points;
    const safe = this.safeCosts(centroid);
    let gain = 0;
    for (let row = 0; row < count; row++) {
      if (costs[row] > safe[owners[row]]) {
        const saving = costs[row] - metric.cost(values, row * dimensions, centroid, 0);
        gain += saving + Math.abs(saving);
      }
    }
    return gain / 2;
  }

  /** The row found at `share` (0 to 1) of the way through the costs, so each is as likely as its cost; −1 if all are 0. */
  rowAt(share: number): number {
    const { costs } = this;
    const target = share * this.total;
    let sum = 0;
    for (let row = 0; row < costs.length; row++) {
      sum += costs[row];
      if (sum > target) return row;
    }
    return costs.findLastIndex((cost) => cost > 0);
  }

  /** The point farthest from its nearest centroid, the lowest row on a tie; −1 if every point is on a centroid. */
  farthest(): number {
    const { costs, metric } = this;
    let greatest = 0;
    for (let row = 0; row < costs.length; row++) if (costs[row] > greatest) greatest = costs[row];
    const least = greatest - this.slack(costs.indexOf(greatest));
    const distance = metric.toDistance(greatest);
    const magnitude = this.centroids.reduce((most, c) => Math.max(most, metric.magnitude(c, 0)), 0);
    const near = metric.toCost(Math.max(0, distance - metric.tieMargin(magnitude, distance)));
    for (let row = 0; row < costs.length; row++) {
      if (costs[row] < near) continue;
      const slack = this.slack(row);
      if (costs[row] > slack && costs[row] + slack >= least) return row;
    }
    return -1;
  }

  private slack(row: number): number {
    const { values, dimensions } = this.points;
    return this.metric.slack(values, row * dimensions, this.centroids[this.owners[row]], 0);
  }

  /** Per centroid, the cost up to which its points are nearer to it than to a newcomer: under half way there. */
  private safeCosts(newcomer: Float64Array): Float64Array {
    const share = this.metric.manhattan ? 0.499 : 0.249;
    const safe = new Float64Array(this.centroids.length + 1);
    this.centroids.forEach((centroid, j) => {
      safe[j] = share * this.metric.cost(centroid, 0, newcomer, 0) - SHORTEST_DISTANCE ** 2;
    });
    return safe;
  }
}
