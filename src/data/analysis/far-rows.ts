import { least } from 'd3-array';
import type { Spread } from './column-profile.ts';

/** In standard deviations of a cluster's own distances, beyond their mean. Hardly a member lies so far out. */
const FAR = 5;

/**
 * The clusters that are a few far rows rather than a segment. `distances` is the spread of each cluster's distances
 * to its centroid, and `between` measures from one centroid to another.
 *
 * "Few" grows more slowly than the table (2 of 20 rows, 20 of 1,600), and is well below an even share.
 */
export function farClusters(
  distances: readonly Spread[],
  between: (a: number, b: number) => number,
): number[] {
  const count = distances.reduce((total, cluster) => total + cluster.count, 0);
  const few = Math.min(Math.sqrt(count) / 2, count / distances.length / 4);
  const clusters = [...distances.keys()].filter((cluster) => distances[cluster].count > 0);
  const large = clusters.filter((cluster) => distances[cluster].count > few);
  return clusters.filter((cluster) => {
    const nearest = least(large, (other) => between(cluster, other));
    if (large.includes(cluster) || nearest === undefined) return false;
    const { mean, deviation } = distances[nearest];
    return between(cluster, nearest) > mean + FAR * deviation;
  });
}
