import { Metric } from '../measure/metric.ts';
import { gatherRows, type Points } from '../points.ts';
import { distanceOf, type Rules } from '../rules.ts';
import { Coverage } from '../start/coverage.ts';
import type { Work } from '../work.ts';

export interface EmptyClusters {
  /** Empty clusters that moved, each with the point that it moved to. */
  relocated: { cluster: number; row: number }[];
  /** Empty clusters that did not move. */
  stayed: number[];
}

/** Applies the empty-cluster rule, in index order, to centroids whose other centres are already known. */
export function* placeEmptyClusters(
  points: Points,
  centroids: Float64Array,
  sizes: number[],
  rules: Rules,
): Work<EmptyClusters> {
  const result: EmptyClusters = { relocated: [], stayed: [] };
  if (!sizes.includes(0)) return result;
  const empty = [...sizes.keys()].filter((cluster) => sizes[cluster] === 0);

  if (rules.empty === 'farthest' && points.count > 0) {
    const { values, dimensions } = points;
    const coverage = new Coverage(points, new Metric(dimensions, distanceOf(rules)));
    const filled = [...sizes.keys()].filter((cluster) => sizes[cluster] > 0);
    yield* coverage.startFrom(gatherRows(centroids, dimensions, filled));
    for (const cluster of empty) {
      const row = coverage.farthest();
      if (row < 0) break;
      const point = gatherRows(values, dimensions, [row]);
      centroids.set(point, cluster * dimensions);
      yield* coverage.add(point);
      result.relocated.push({ cluster, row });
    }
  }
  result.stayed = empty.slice(result.relocated.length);
  return result;
}
