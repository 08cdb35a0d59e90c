import { explainNearest } from '../kmeans/assign/nearest.ts';
import type { Points } from '../kmeans/points.ts';
import type { Centre, Distance } from '../kmeans/rules.ts';
import { explainCentre } from '../kmeans/update/centres.ts';
import type { CentroidWorking, PointWorking } from './frame.ts';

/** How many of a cluster's points are written out in its sum. */
const MEMBERS_LISTED = 12;

function rowOf({ values, dimensions }: Points, row: number): number[] {
  return Array.from(values.subarray(row * dimensions, (row + 1) * dimensions));
}

export function pointWorking(
  points: Points,
  row: number,
  centroids: Float64Array,
  distance: Distance,
): PointWorking {
  return {
    kind: 'point',
    row,
    point: rowOf(points, row),
    ...explainNearest(points, row, centroids, distance),
  };
}

export function centroidWorking(
  points: Points,
  labels: Int16Array,
  cluster: number,
  centre: Centre,
): CentroidWorking {
  const members: number[][] = [];
  let row = labels.indexOf(cluster);
  for (; row >= 0 && members.length < MEMBERS_LISTED; row = labels.indexOf(cluster, row + 1)) {
    members.push(rowOf(points, row));
  }
  return { kind: 'centroid', cluster, members, ...explainCentre(points, labels, cluster, centre) };
}
