import { type Points, toRows } from '../../kmeans/points.ts';
import { centresOf } from '../../kmeans/update/centres.ts';
import { finish } from '../../kmeans/work.ts';
import { type Scaling, scalingOf } from '../prepare/scaling.ts';

export interface Profiles {
  sizes: number[];
  /** means[cluster][column], in the points' own units. Meaningless for an empty cluster. */
  means: number[][];
  /** Of all points together: what a cluster's mean stands out from. */
  overall: Scaling;
}

export function profilesOf(points: Points, labels: Int32Array, k: number): Profiles {
  const sizes = Array<number>(k).fill(0);
  for (const label of labels) sizes[label]++;
  return {
    sizes,
    means: toRows(finish(centresOf(points, labels, k, 'mean')), points.dimensions),
    overall: scalingOf(points),
  };
}
