import { quickselect } from 'd3-array';

/** Rows with their cluster, and their distance from its centroid. */
export interface Placed {
  readonly labels: ArrayLike<number>;
  readonly distances: Float64Array;
}

/** A cluster reaches half as far again as this share of its rows do. */
const SHARE_WITHIN = 0.99;
const MARGIN = 1.5;

/** The lowest of `values` that this share of them does not exceed. It reorders them. */
function quantileOf(values: Float64Array, share: number): number {
  const rank = Math.ceil(share * values.length) - 1;
  return rank < 0 ? 0 : quickselect(values, rank)[rank];
}

/**
 * For each cluster, the distance beyond which a new row is unlike it. A cluster of a few rows says little about its
 * own extent, so none is taken to be tighter than the typical row of the whole table.
 */
export function reachesOf({ labels, distances }: Placed, sizes: readonly number[]): number[] {
  const own = sizes.map((size) => new Float64Array(size));
  const filled = new Int32Array(sizes.length);
  for (let point = 0; point < labels.length; point++)
    own[labels[point]][filled[labels[point]]++] = distances[point];
  const typical = quantileOf(distances.slice(), 0.5);
  return own.map((cluster) => MARGIN * Math.max(typical, quantileOf(cluster, SHARE_WITHIN)));
}
