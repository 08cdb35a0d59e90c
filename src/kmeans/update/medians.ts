import { inSlices, type Work } from '../work.ts';
import { Clusters } from './clusters.ts';
import { middles, weightedMiddles } from './middles.ts';

/** Clusters whose centre is the median of each dimension. */
export class MedianClusters extends Clusters {
  /** One dimension of every point, grouped by cluster, and the points' weights in the same order. */
  private readonly column = new Float64Array(this.points.count);
  private readonly columnWeights = this.points.weights && new Float64Array(this.points.count);

  override *update(labels: Int32Array): Work<Float64Array> {
    const { sizes, errors, changed } = this;
    const { count, dimensions } = this.points;
    this.centroids = this.centroids.slice();
    const moving = [...sizes.keys()].filter((cluster) => changed[cluster] && sizes[cluster] > 0);
    for (const cluster of moving) {
      changed[cluster] = 0;
      this.peakErrors[cluster] = 0;
      errors.clear(cluster, cluster + 1);
    }
    for (let d = 0; d < dimensions; d++) {
      // Each cluster's start, which moves on to its end as the column fills.
      const ends = new Int32Array(sizes.length);
      for (let cluster = 1; cluster < sizes.length; cluster++)
        ends[cluster] = ends[cluster - 1] + sizes[cluster - 1];
      yield* inSlices(count, 4, (start, end) => this.fillColumn(labels, d, ends, start, end));
      yield* inSlices(moving.length, (32 * count) / sizes.length, (from, to) => {
        for (let i = from; i < to; i++) this.moveToMedian(moving[i], d, ends[moving[i]]);
      });
    }
    return this.centroids;
  }

  private fillColumn(labels: Int32Array, d: number, next: Int32Array, start: number, end: number): void {
    const { column, columnWeights } = this;
    const { values, weights, dimensions } = this.points;
    for (let row = start; row < end; row++) {
      const index = next[labels[row]]++;
      column[index] = values[row * dimensions + d];
      if (weights && columnWeights) columnWeights[index] = weights[row];
    }
  }

  private moveToMedian(cluster: number, d: number, end: number): void {
    const { dimensions, manhattan } = this.metric;
    const start = end - this.sizes[cluster];
    const values = this.column.subarray(start, end);
    const weights = this.columnWeights?.subarray(start, end);
    const centre = median(weights ? weightedMiddles(values, weights) : middles(values));
    this.centroids[cluster * dimensions + d] = centre;
    this.errors.add(cluster, errorAbout(centre, values, weights, manhattan));
  }
}

export function median(middle: number[]): number {
  return (middle[0] + middle[middle.length - 1]) / 2;
}

function errorAbout(
  centre: number,
  values: Float64Array,
  weights: Float64Array | undefined,
  manhattan: boolean,
): number {
  let error = 0;
  for (let i = 0; i < values.length; i++) {
    const gap = Math.abs(values[i] - centre);
    const cost = manhattan ? gap : gap * gap;
    error += weights ? weights[i] * cost : cost;
  }
  return error;
}
