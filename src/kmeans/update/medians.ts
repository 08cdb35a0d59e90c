import { inSlices, type Work } from '../work.ts';
import { Clusters } from './clusters.ts';
import { middles, weightedMiddles } from './middles.ts';

/** Clusters whose centre is the median of each dimension. */
export class MedianClusters extends Clusters {
  /** One dimension of every point, grouped by cluster, and the points' weights in the same order. */
  private readonly column = new Float64Array(this.points.count);
  private readonly columnWeights = this.points.weights && new Float64Array(this.points.count);

  override *update(labels: Int32Array): Work<Float64Array> {
    const { sizes, errors } = this;
    const { dimensions } = this.points;
    this.centroids = this.centroids.slice();
    this.peakErrors.fill(0);
    errors.clear(0, sizes.length);
    for (let d = 0; d < dimensions; d++) {
      const ends = yield* this.fillColumn(labels, d);
      yield* inSlices(sizes.length, (32 * labels.length) / sizes.length, (from, to) => {
        for (let cluster = from; cluster < to; cluster++) {
          if (sizes[cluster] > 0) this.moveToMedian(cluster, d, ends[cluster]);
        }
      });
    }
    return this.centroids;
  }

  /** Returns where each cluster's values end. */
  private *fillColumn(labels: Int32Array, d: number): Work<Int32Array> {
    const { sizes, column, columnWeights } = this;
    const { values, weights, count, dimensions } = this.points;
    const next = new Int32Array(sizes.length);
    for (let cluster = 1; cluster < sizes.length; cluster++)
      next[cluster] = next[cluster - 1] + sizes[cluster - 1];
    yield* inSlices(count, 4, (start, end) => {
      for (let row = start; row < end; row++) {
        const index = next[labels[row]]++;
        column[index] = values[row * dimensions + d];
        if (weights && columnWeights) columnWeights[index] = weights[row];
      }
    });
    return next;
  }

  private moveToMedian(cluster: number, d: number, end: number): void {
    const { metric } = this;
    const start = end - this.sizes[cluster];
    const values = this.column.subarray(start, end);
    const weights = this.columnWeights?.subarray(start, end);
    const centre = median(weights ? weightedMiddles(values, weights) : middles(values));
    this.centroids[cluster * metric.dimensions + d] = centre;
    let error = 0;
    for (let i = 0; i < values.length; i++) {
      error += (weights ? weights[i] : 1) * metric.toCost(Math.abs(values[i] - centre));
    }
    this.errors.add(cluster, error);
  }
}

export function median(middle: number[]): number {
  return (middle[0] + middle[middle.length - 1]) / 2;
}
