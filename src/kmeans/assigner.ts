import type { Clusters } from './clusters.ts';
import { Metric } from './metric.ts';
import { NearestCentroid } from './nearest.ts';
import type { Points } from './points.ts';
import type { Centre } from './rules.ts';

/** Gives each point to its nearest centroid, for any sequence of centroids. */
export interface Assigner {
  /** In row order, −1 before the first assign. Each assign overwrites them. */
  readonly labels: Int32Array;
  /** Returns how many points switched, and reports each of them to `clusters`. */
  assign(centroids: Float64Array, clusters?: Clusters): number;
}

export function createAssigner(points: Points, _k: number, centre: Centre): Assigner {
  const { values, count, dimensions } = points;
  const labels = new Int32Array(count).fill(-1);
  return {
    labels,
    assign(centroids, clusters) {
      const rule = new NearestCentroid(new Metric(dimensions, centre), centroids);
      let switched = 0;
      for (let row = 0; row < count; row++) {
        const label = rule.find(values, row * dimensions);
        if (label === labels[row]) continue;
        clusters?.move(values, row * dimensions, labels[row], label);
        labels[row] = label;
        switched++;
      }
      return switched;
    },
  };
}
