import { Metric } from '../measure/metric.ts';
import type { Points } from '../points.ts';
import type { Distance } from '../rules.ts';
import type { Work } from '../work.ts';
import type { Assigner } from './assigner.ts';
import { BoundsAssigner } from './bounds-assigner.ts';
import { EuclideanTreeAssigner } from './tree/euclidean.ts';
import { ManhattanTreeAssigner } from './tree/manhattan.ts';
import { TREE_DIMENSIONS, treeOf } from './tree/tree.ts';

/** The quickest assigner for these points. All give the same labels. */
export function* createAssigner(points: Points, k: number, distance: Distance): Work<Assigner> {
  const metric = new Metric(points.dimensions, distance);
  if (points.dimensions > TREE_DIMENSIONS) return new BoundsAssigner(points, k, metric);
  const tree = yield* treeOf(points);
  return new (metric.manhattan ? ManhattanTreeAssigner : EuclideanTreeAssigner)(tree, k, metric);
}

/** The labels that these centroids give. */
export function* labelsOf(points: Points, centroids: Float64Array, distance: Distance): Work<Int32Array> {
  const assigner = yield* createAssigner(points, centroids.length / points.dimensions, distance);
  yield* assigner.assign(centroids);
  return assigner.labels;
}
