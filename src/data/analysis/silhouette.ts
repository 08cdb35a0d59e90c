import type { Points } from '../../kmeans/points.ts';
import type { Centre } from '../../kmeans/rules.ts';

/**
 * The mean of (b − a) / max(a, b), where a is a point's mean distance to the rest of its cluster and b its mean
 * distance to the nearest other one (Rousseeuw, 1987). A point alone in its cluster scores 0.
 * Null unless at least two clusters have points. Yields now and then, as the work is quadratic.
 */
export function* silhouette(
  points: Points,
  labels: ArrayLike<number>,
  k: number,
  centre: Centre,
): Generator<void, number | null> {
  const { count } = points;
  const sizes = new Int32Array(k);
  for (let i = 0; i < count; i++) sizes[labels[i]]++;
  if (sizes.filter((size) => size > 0).length < 2) return null;
  // sums[c · count + i] is the distance from point i to all of cluster c.
  const sums = new Float64Array(count * k);
  const clusters = Int32Array.from(labels);
  let total = 0;
  for (let i = 0; i < count; i++) {
    addLaterDistances(points, clusters, sums, i, centre === 'median');
    const own = clusters[i];
    const a = sums[own * count + i] / (sizes[own] - 1);
    let b = Number.POSITIVE_INFINITY;
    for (let c = 0; c < k; c++)
      if (c !== own && sizes[c] > 0) b = Math.min(b, sums[c * count + i] / sizes[c]);
    total += (b - a) / Math.max(a, b) || 0;
    if (i % 32 === 0) yield;
  }
  return total / count;
}

/** Each pair is measured once, and counted for both of its points. */
function addLaterDistances(
  { values, count, dimensions }: Points,
  labels: Int32Array,
  sums: Float64Array,
  i: number,
  manhattan: boolean,
): void {
  const from = i * dimensions;
  const ownCluster = labels[i] * count;
  for (let j = i + 1, at = j * dimensions; j < count; j++, at += dimensions) {
    let sum = 0;
    for (let d = 0; d < dimensions; d++) {
      const offset = values[from + d] - values[at + d];
      sum += manhattan ? Math.abs(offset) : offset * offset;
    }
    const distance = manhattan ? sum : Math.sqrt(sum);
    sums[labels[j] * count + i] += distance;
    sums[ownCluster + j] += distance;
  }
}
