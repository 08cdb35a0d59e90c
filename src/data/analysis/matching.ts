import { munkres } from 'munkres';

/** Two clusterings of the same rows. A row that is missing from one has the label −1 there. */
export interface Labelling {
  readonly labels: ArrayLike<number>;
  readonly k: number;
}

/** One place in the new order of clusters. */
export interface Match {
  /** The new cluster that takes this place. */
  cluster: number;
  /** The earlier cluster that it continues, or null. */
  continues: number | null;
  /** How many rows the two share. */
  overlap: number;
}

/**
 * Orders new clusters so that as many rows as possible stay with the cluster that they had (the assignment
 * problem). A cluster that continues none, or one whose place no longer exists, takes a free place, largest first.
 */
export function matchClusters(before: Labelling, after: Labelling): Match[] {
  const overlaps = Array.from({ length: after.k }, () => new Float64Array(before.k));
  const sizes = new Int32Array(after.k);
  for (let row = 0; row < after.labels.length; row++) {
    const [now, earlier] = [after.labels[row], before.labels[row]];
    if (now < 0) continue;
    sizes[now]++;
    if (earlier >= 0) overlaps[now][earlier]++;
  }
  const pairs = munkres(overlaps.map((row) => Array.from(row, (overlap) => -overlap)));
  const continued = new Map(pairs.filter(([now, earlier]) => overlaps[now][earlier] > 0));
  const matches = overlaps.map((row, cluster): Match => {
    const continues = continued.get(cluster) ?? null;
    return { cluster, continues, overlap: continues === null ? 0 : row[continues] };
  });
  const unplaced = matches
    .filter(({ continues }) => continues === null || continues >= after.k)
    .sort((a, b) => sizes[b.cluster] - sizes[a.cluster]);
  let next = 0;
  return matches.map((_, place) => matches.find(({ continues }) => continues === place) ?? unplaced[next++]);
}
