import { mean, quantileSorted } from 'd3-array';

export interface ClusterSilhouette {
  /** How many of its points were measured. */
  count: number;
  /** NaN if none was. */
  mean: number;
  /** How many lie nearer to another cluster than to their own. */
  negative: number;
  /** The points' values from the highest to the lowest, thinned evenly to as many as a plot can show. */
  outline: number[];
}

const MOST_IN_OUTLINE = 60;

/** `values` are the silhouettes of the points that have these `labels`. */
export function silhouettesByCluster(
  values: ArrayLike<number>,
  labels: ArrayLike<number>,
  k: number,
): ClusterSilhouette[] {
  const groups = Array.from({ length: k }, (): number[] => []);
  for (let point = 0; point < values.length; point++) groups[labels[point]].push(values[point]);
  return groups.map((group) => {
    group.sort((a, b) => a - b);
    const length = Math.min(group.length, MOST_IN_OUTLINE);
    return {
      count: group.length,
      mean: mean(group) ?? Number.NaN,
      negative: group.filter((value) => value < 0).length,
      outline: Array.from({ length }, (_, i) => quantileSorted(group, 1 - i / Math.max(1, length - 1)) ?? 0),
    };
  });
}
