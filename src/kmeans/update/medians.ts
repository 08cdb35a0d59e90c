import { Clusters } from '../assign/clusters.ts';

/** Clusters whose centre is the median of each dimension. */
export class MedianClusters extends Clusters {
  /** One dimension of every point, grouped by cluster. */
  private readonly column = new Float64Array(this.points.count);

  override update(labels: Int32Array): Float64Array {
    const { sizes, errors } = this;
    const { dimensions } = this.points;
    this.centroids = this.centroids.slice();
    this.peaks.fill(0);
    errors.clear(0, sizes.length);
    for (let d = 0; d < dimensions; d++) {
      const ends = this.fillColumn(labels, d);
      for (let cluster = 0; cluster < sizes.length; cluster++) {
        if (sizes[cluster] === 0) continue;
        const values = this.column.subarray(ends[cluster] - sizes[cluster], ends[cluster]);
        const centre = median(middles(values));
        this.centroids[cluster * dimensions + d] = centre;
        errors.add(cluster, deviation(values, centre));
      }
    }
    return this.centroids;
  }

  /** Returns where each cluster's values end. */
  private fillColumn(labels: Int32Array, d: number): Int32Array {
    const { sizes, column } = this;
    const { values, count, dimensions } = this.points;
    const next = new Int32Array(sizes.length);
    for (let cluster = 1; cluster < sizes.length; cluster++)
      next[cluster] = next[cluster - 1] + sizes[cluster - 1];
    for (let row = 0; row < count; row++) column[next[labels[row]]++] = values[row * dimensions + d];
    return next;
  }
}

/** The middle value, or the two middle values of an even number. Reorders its input. */
export function middles(values: Float64Array): number[] {
  const upper = values.length >> 1;
  select(values, upper);
  if (values.length % 2 === 1) return [values[upper]];
  let lower = values[0];
  for (let i = 1; i < upper; i++) if (values[i] > lower) lower = values[i];
  return [lower, values[upper]];
}

export function median(middle: number[]): number {
  return (middle[0] + middle[middle.length - 1]) / 2;
}

function deviation(values: Float64Array, centre: number): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += Math.abs(values[i] - centre);
  return sum;
}

/** Quickselect: puts the value of this rank in its place, with none greater before it and none less after it. */
function select(values: Float64Array, rank: number): void {
  let start = 0;
  let end = values.length;
  // Pivots come from scattered places, so that no natural order of the rows is a slow case.
  for (let place = 0.5; end - start > 1; place = (place + 0.618034) % 1) {
    const pivot = values[start + Math.floor(place * (end - start))];
    const below = partition(values, start, end, pivot, 0);
    if (rank < below) end = below;
    else if (below > start) start = below;
    else {
      // The pivot is the least value, perhaps many times over.
      start = partition(values, start, end, pivot, 1);
      if (rank < start) return;
    }
  }
}

/** Moves values below the pivot (or, with `orEqual` 1, up to it) to the front. Always swapping avoids a branch. */
function partition(values: Float64Array, start: number, end: number, pivot: number, orEqual: number): number {
  let front = start;
  for (let i = start; i < end; i++) {
    const value = values[i];
    values[i] = values[front];
    values[front] = value;
    front += orEqual === 1 ? +(value <= pivot) : +(value < pivot);
  }
  return front;
}
