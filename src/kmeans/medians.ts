import { Clusters } from './clusters.ts';

export class MedianClusters extends Clusters {
  override update(labels: ArrayLike<number>): Float64Array {
    const { values, count, dimensions } = this.points;
    this.centroids = this.centroids.slice();
    const all = new Float64Array(count);
    for (let d = 0; d < dimensions; d++) {
      let total = 0;
      const ends = this.sizes.map((size) => (total += size) - size);
      for (let row = 0; row < count; row++) all[ends[labels[row]]++] = values[row * dimensions + d];
      this.sizes.forEach((size, cluster) => {
        if (size === 0) return;
        this.centroids[cluster * dimensions + d] = median(
          middles(all.subarray(ends[cluster] - size, ends[cluster])),
        );
      });
    }
    this.recount(labels);
    return this.centroids;
  }
}

/** The middle value, or the two middle values of an even number. Reorders its input. */
export function middles(values: Float64Array): number[] {
  values.sort();
  const half = values.length >> 1;
  return values.length % 2 ? [values[half]] : [values[half - 1], values[half]];
}

export function median(middle: number[]): number {
  return (middle[0] + middle[middle.length - 1]) / 2;
}
