/** Between how many neighbouring clusters there is a gap, rather than a cut through one cloud. */
export type Gaps = 'none' | 'some' | 'all';

export interface Score {
  k: number;
  /** In the units that are clustered. */
  centroids: number[][];
  sse: number;
  /** Null for a single cluster. */
  silhouette: number | null;
  /** How many points the silhouette was measured on, or null for all of them. */
  sampled: number | null;
  gaps: Gaps;
}

/** A silhouette this close to the highest describes much the same structure. */
const CLOSE = 0.7;
const FAIR_SILHOUETTE = 0.4;

/** A k to go with, and whether the data shows real clusters. Null if no k has a silhouette. */
export function suggest(scores: readonly Score[]): { k: number; real: boolean } | null {
  const ranked = scores
    .flatMap(({ silhouette, ...score }) => (silhouette === null ? [] : [{ ...score, silhouette }]))
    .sort((a, b) => b.silhouette - a.silhouette);
  if (ranked.length === 0) return null;
  const [best] = ranked;
  const separated = ranked.find(({ gaps }) => gaps !== 'none');
  // The silhouette favours lumping clusters together, so a finer clustering wins if every cut in it is a gap.
  const finer = ranked.filter(
    ({ gaps, silhouette }) => gaps === 'all' && silhouette >= CLOSE * best.silhouette,
  );
  const k = Math.max(best.k, ...finer.map((score) => score.k));
  if (separated && separated.silhouette >= CLOSE * best.silhouette) return { k, real: true };
  // One far outlier in a cluster of its own outscores any real structure.
  if (separated && separated.silhouette >= FAIR_SILHOUETTE) return { k: separated.k, real: true };
  return { k: best.k, real: false };
}

/** The silhouette has peaked if it later falls below this share of its height. */
const PAST_PEAK = 0.9;

/**
 * Whether k is more than the best of a poor lot. Rings, moons and too many blobs do have gaps, but
 * some borders run through dense points, and the silhouette only creeps up as they are cut finer.
 */
export function standsOut(scores: readonly Score[], k: number): boolean {
  const [{ gaps, silhouette: height }, ...later] = scores.filter((score) => score.k >= k);
  return gaps === 'all' || later.some(({ silhouette }) => (silhouette ?? 0) < PAST_PEAK * (height ?? 0));
}
