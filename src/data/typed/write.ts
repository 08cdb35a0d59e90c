import { clusterName } from '../cluster-name.ts';
import { defaultColumnName, type Rows } from '../dataset.ts';
import { pointNamesOf } from './read/names.ts';
import type { TypedPoints } from './read/points.ts';

/** Text that reads back as these points. */
export function writePoints({ rows, names, columns }: TypedPoints): string {
  if (!names && !columns)
    return rows
      .map((row) => (rows.length > 1 && row.length < 3 ? row.join(', ') : `(${row.join(', ')})`))
      .join('\n');
  if (!columns && names?.every((name) => /^\p{L}\d*$/u.test(name))) {
    return rows.map((row, i) => `${names[i]} (${row.join(', ')})`).join('\n');
  }
  // Only a header can say that a first column of numbers holds names.
  const headings = columns ?? rows[0].map((_, d) => defaultColumnName(d, rows[0].length));
  const lines = names
    ? [['name', ...headings], ...rows.map((row, i) => [names[i], ...row])]
    : [headings, ...rows];
  return lines.map((cells) => cells.join('\t')).join('\n');
}

export function writeCentroids(centroids: Rows, clusterNames: readonly string[]): string {
  if (clusterNames.length === 0) return writePoints({ rows: centroids, names: null, columns: null });
  return centroids
    .map((row, cluster) => `${clusterName(cluster, clusterNames)}: (${row.join(', ')})`)
    .join('\n');
}

export function writeGroups(
  labels: readonly number[],
  points: TypedPoints,
  clusterNames: readonly string[],
): string {
  const names = pointNamesOf(points);
  return Array.from({ length: Math.max(...labels) + 1 }, (_, cluster) => {
    const members = names.filter((_, row) => labels[row] === cluster);
    return `${clusterName(cluster, clusterNames)}: {${members.join(', ')}}`;
  }).join('\n');
}
