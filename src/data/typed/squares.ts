import { fsum } from 'd3-array';
import { distanceBetween } from '../../kmeans/measure/metric.ts';
import { toPoints } from '../../kmeans/points.ts';
import { explainCentre } from '../../kmeans/update/centres.ts';
import type { Rows } from '../dataset.ts';

/** Total = within + between. All are about means, whatever the run's rules, since only then do they add up. */
export interface SumsOfSquares {
  readonly clusters: readonly {
    readonly count: number;
    /** Σ |point − the cluster's mean|² */
    readonly within: number;
    /** count × |the cluster's mean − the mean of all|² */
    readonly between: number;
  }[];
  readonly within: number;
  readonly between: number;
  readonly total: number;
  readonly mean: readonly number[];
}

export function sumsOfSquares(rows: Rows, labels: ArrayLike<number>, k: number): SumsOfSquares {
  const points = toPoints(rows);
  const mean = explainCentre(points, new Int8Array(rows.length), 0, 'mean').centre;
  const about = (members: Rows, centre: readonly number[]): number =>
    fsum(members, (row) => distanceBetween(row, centre) ** 2);
  const clusters = Array.from({ length: k }, (_, cluster) => {
    const { count, centre } = explainCentre(points, labels, cluster, 'mean');
    const members = rows.filter((_, row) => labels[row] === cluster);
    return { count, within: about(members, centre), between: count && count * about([centre], mean) };
  });
  return {
    clusters,
    within: fsum(clusters, ({ within }) => within),
    between: fsum(clusters, ({ between }) => between),
    total: about(rows, mean),
    mean,
  };
}
