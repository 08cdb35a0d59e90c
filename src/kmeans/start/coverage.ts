import { labelsOf } from '../assign/assigner.ts';
import { type Metric, SHORTEST_DISTANCE } from '../measure/metric.ts';
import { gatherRows, type Points } from '../points.ts';

/** Rows are sifted and summed in blocks of this many. */
const BLOCK = 512;

/** Each point's cost at the nearest of a growing set of centroids. */
export class Coverage {
  /** Infinity until the first centroid is added. */
  readonly costs: Float64Array;

  private readonly points: Points;
  private readonly metric: Metric;
  private readonly centroids: Float64Array[] = [];
  private readonly owners: Int32Array;
  private readonly subtotals: Float64Array;
  private readonly exposed = new Int32Array(BLOCK);

  constructor(points: Points, metric: Metric) {
    this.points = points;
    this.metric = metric;
    this.costs = new Float64Array(points.count).fill(Infinity);
    this.owners = new Int32Array(points.count);
    this.subtotals = new Float64Array(Math.ceil(points.count / BLOCK));
  }

  /** Adds the first centroids all at once. */
  startFrom(centroids: Float64Array): void {
    const { costs, owners, metric } = this;
    const { values, count, dimensions } = this.points;
    for (let j = 0; j * dimensions < centroids.length; j++)
      this.centroids.push(gatherRows(centroids, dimensions, [j]));
    if (this.centroids.length > 1) owners.set(labelsOf(this.points, centroids, metric.centre));
    for (let row = 0; row < count; row++) {
      costs[row] = metric.cost(values, row * dimensions, centroids, owners[row] * dimensions);
    }
    for (let block = 0; block < this.subtotals.length; block++) this.sumBlock(block);
  }

  add(centroid: Float64Array): void {
    const safe = this.safeCosts(centroid);
    this.centroids.push(centroid);
    for (let block = 0; block < this.subtotals.length; block++) {
      this.lower(this.sift(block, safe), centroid);
      this.sumBlock(block);
    }
  }

  /** How much `total` would fall if this centroid were added. */
  gain(centroid: Float64Array): number {
    const { costs, exposed, metric } = this;
    const { values, dimensions } = this.points;
    const safe = this.safeCosts(centroid);
    let gain = 0;
    for (let block = 0; block < this.subtotals.length; block++) {
      const count = this.sift(block, safe);
      for (let i = 0; i < count; i++) {
        const saving = costs[exposed[i]] - metric.cost(values, exposed[i] * dimensions, centroid, 0);
        gain += (saving + Math.abs(saving)) / 2;
      }
    }
    return gain;
  }

  /** The sum of `costs`. */
  total(): number {
    return this.subtotals.reduce((sum, subtotal) => sum + subtotal);
  }

  /** The row found at `share` (0 to 1) of the way through the costs, so each is as likely as its cost; −1 if all are 0. */
  rowAt(share: number): number {
    const { costs, subtotals } = this;
    let left = share * this.total();
    let block = 0;
    for (; block < subtotals.length && left >= subtotals[block]; block++) left -= subtotals[block];
    for (let row = block * BLOCK; row < costs.length; row++) {
      left -= costs[row];
      if (left < 0) return row;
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

  /** Lists in `exposed` the rows of a block that a newcomer might take, and counts them. */
  private sift(block: number, safe: Float64Array): number {
    const { costs, owners, exposed } = this;
    const end = Math.min((block + 1) * BLOCK, costs.length);
    let count = 0;
    for (let row = block * BLOCK; row < end; row++) {
      exposed[count] = row;
      count += +(costs[row] > safe[owners[row]]);
    }
    return count;
  }

  private lower(count: number, newest: Float64Array): void {
    const { costs, owners, exposed, metric } = this;
    const { values, dimensions } = this.points;
    const owner = this.centroids.length - 1;
    for (let i = 0; i < count; i++) {
      const row = exposed[i];
      const cost = metric.cost(values, row * dimensions, newest, 0);
      if (cost < costs[row]) {
        costs[row] = cost;
        owners[row] = owner;
      }
    }
  }

  private sumBlock(block: number): void {
    const { costs } = this;
    const end = Math.min((block + 1) * BLOCK, costs.length);
    let sum = 0;
    for (let row = block * BLOCK; row < end; row++) sum += costs[row];
    this.subtotals[block] = sum;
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
