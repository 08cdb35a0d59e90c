import type { Metric } from '../measure/metric.ts';
import type { Points, Values } from '../points.ts';
import { Sums } from '../update/sums.ts';

/** An error that has fallen to this share of its peak has lost too many digits, and is counted afresh. */
const WORN = 2 ** -14;

/** Costs are summed plainly only in runs of this many points, too short to drift. */
const RUN = 256;

/** Each cluster's size, coordinate sums and error, kept up to date by the points that switch. */
export class Clusters {
  readonly sizes: Int32Array;
  protected readonly points: Points;
  private readonly metric: Metric;
  private readonly sums: Sums;
  protected readonly errors: Sums;
  /** The centroids that `errors` are measured from. */
  protected centroids: Float64Array;
  /** Per cluster: its highest error since it was last counted afresh. */
  protected readonly peaks: Float64Array;

  constructor(points: Points, metric: Metric, centroids: Float64Array) {
    const k = centroids.length / points.dimensions;
    this.points = points;
    this.metric = metric;
    this.centroids = centroids;
    this.sizes = new Int32Array(k);
    this.sums = new Sums(centroids.length);
    this.errors = new Sums(k);
    this.peaks = new Float64Array(k);
  }

  /** Moves the point that starts at `offset` between clusters; `from` is −1 if it had none. */
  move(values: Values, offset: number, from: number, to: number): void {
    if (from >= 0) this.count(values, offset, from, -1);
    this.count(values, offset, to, 1);
  }

  /** The same for points that lie side by side, from offset `start` to offset `end`. */
  moveAll(values: Values, start: number, end: number, from: number, to: number): void {
    const run = RUN * this.points.dimensions;
    for (let offset = start; offset < end; offset += run) {
      const stop = Math.min(offset + run, end);
      if (from >= 0) this.countAll(values, offset, stop, from, -1);
      this.countAll(values, offset, stop, to, 1);
    }
  }

  /** Counts every labelled point afresh. */
  recount(labels: Int32Array): void {
    const { values, count, dimensions } = this.points;
    for (let cluster = 0; cluster < this.sizes.length; cluster++) this.clear(cluster);
    for (let row = 0; row < count; row++) {
      if (labels[row] >= 0) this.count(values, row * dimensions, labels[row], 1);
    }
  }

  sse(labels: Int32Array): number {
    if (this.isWorn()) this.recount(labels);
    let sse = 0;
    for (let cluster = 0; cluster < this.sizes.length; cluster++) sse += this.errors.total(cluster);
    return sse;
  }

  /** New centroids: the centre of each cluster, or the old centroid of an empty one. */
  update(labels: Int32Array): Float64Array {
    this.centroids = this.centroids.slice();
    for (;;) {
      for (let cluster = 0; cluster < this.sizes.length; cluster++) {
        if (this.sizes[cluster] > 0) this.moveToMean(cluster);
      }
      // A far outlier that has passed through a cluster wears its sums as well as its error.
      if (!this.isWorn()) return this.centroids;
      this.recount(labels);
    }
  }

  private notePeak(cluster: number): void {
    const error = this.errors.total(cluster);
    if (error > this.peaks[cluster]) this.peaks[cluster] = error;
  }

  private moveToMean(cluster: number): void {
    const { centroids, sums } = this;
    const { dimensions } = this.points;
    const size = this.sizes[cluster];
    this.notePeak(cluster);
    for (let i = cluster * dimensions; i < (cluster + 1) * dimensions; i++) {
      const mean = sums.mean(i, size);
      const shift = mean - centroids[i];
      // Σ(x − c)² − Σ(x − m)² = (m − c)(n(m − c) + 2Σ(x − m))
      this.errors.add(cluster, -shift * (size * shift + 2 * sums.excess(i, size, mean)));
      centroids[i] = mean;
    }
  }

  private count(values: Values, offset: number, cluster: number, sign: number): void {
    const { sums, centroids, metric } = this;
    const first = cluster * metric.dimensions;
    let cost = 0;
    for (let d = 0; d < metric.dimensions; d++) {
      const value = values[offset + d];
      sums.add(first + d, sign * value);
      cost += metric.toCost(Math.abs(value - centroids[first + d]));
    }
    this.book(cluster, sign, sign * cost);
  }

  private countAll(values: Values, start: number, end: number, cluster: number, sign: number): void {
    const { metric } = this;
    const { dimensions } = metric;
    let cost = 0;
    for (let d = 0; d < dimensions; d++) {
      const centre = this.centroids[cluster * dimensions + d];
      this.sums.addEach(cluster * dimensions + d, sign, values, start + d, end, dimensions);
      for (let i = start + d; i < end; i += dimensions) cost += metric.toCost(Math.abs(values[i] - centre));
    }
    this.book(cluster, (sign * (end - start)) / dimensions, sign * cost);
  }

  private book(cluster: number, size: number, cost: number): void {
    if (size < 0) this.notePeak(cluster);
    this.errors.add(cluster, cost);
    this.sizes[cluster] += size;
    if (this.sizes[cluster] === 0) this.clear(cluster);
  }

  private clear(cluster: number): void {
    const { dimensions } = this.points;
    this.sizes[cluster] = 0;
    this.peaks[cluster] = 0;
    this.sums.clear(cluster * dimensions, (cluster + 1) * dimensions);
    this.errors.clear(cluster, cluster + 1);
  }

  private isWorn(): boolean {
    return this.peaks.some((peak, cluster) => this.errors.total(cluster) < WORN * peak);
  }
}
