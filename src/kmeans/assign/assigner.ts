import { Metric } from '../measure/metric.ts';
import type { Points } from '../points.ts';
import type { Centre } from '../rules.ts';
import { BoundsAssigner } from './bounds-assigner.ts';
import type { Clusters } from './clusters.ts';
import { TREE_DIMENSIONS } from './tree.ts';
import { EuclideanTreeAssigner } from './tree-euclidean.ts';
import { ManhattanTreeAssigner } from './tree-manhattan.ts';

/** Gives each point to its nearest centroid, for any sequence of centroids. */
export interface Assigner {
  /** In row order, −1 before the first assign. Each assign overwrites them. */
  readonly labels: Int32Array;
  /** Returns how many points switched, and reports each of them to `clusters`. */
  assign(centroids: Float64Array, clusters?: Clusters): number;
}

export function createAssigner(points: Points, k: number, centre: Centre): Assigner {
  const metric = new Metric(points.dimensions, centre);
  if (points.dimensions > TREE_DIMENSIONS) return new BoundsAssigner(points, k, metric);
  return new (metric.manhattan ? ManhattanTreeAssigner : EuclideanTreeAssigner)(points, k, metric);
}

/** The labels that these centroids give. */
export function labelsOf(points: Points, centroids: Float64Array, centre: Centre): Int32Array {
  const assigner = createAssigner(points, centroids.length / points.dimensions, centre);
  assigner.assign(centroids);
  return assigner.labels;
}
