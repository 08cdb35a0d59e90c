import type { Gaps } from './gaps.ts';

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

/**
 * - `clear`: every cluster is set apart from its neighbour.
 * - `likely`: some clusters touch, but the silhouette peaks here.
 * - `unsettled`: there are groups, but no k stands out. There are more of them than were tried, or they are not round.
 * - `none`: no gap at any k. The points are one cloud, which `k` only cuts best.
 */
export type Clarity = 'clear' | 'likely' | 'unsettled' | 'none';

export interface Verdict {
  k: number;
  clarity: Clarity;
  /** Up to two more that are worth a look, the better first. */
  others: number[];
}

/** A silhouette that reaches this share of another describes much the same structure. */
const CLOSE = 0.7;
/** The silhouette has peaked if it later falls below this share of its height. */
const PAST_PEAK = 0.9;

/** Which k to go with, and how clear the case is. Points that are all alike are one cluster. */
export function verdictOf(scores: readonly Score[]): Verdict {
  const ranked = scores
    .flatMap(({ k, gaps, silhouette }) => (silhouette === null ? [] : [{ k, gaps, silhouette }]))
    .sort((a, b) => b.silhouette - a.silhouette || a.k - b.k);
  if (ranked.length === 0) return { k: 1, clarity: 'none', others: [] };

  // A silhouette alone proves nothing: it is 0.6 on a uniform line, and higher still with one far outlier set
  // against the rest. So it chooses only from the first k that shows a gap.
  const firstGap = Math.min(...ranked.flatMap(({ k, gaps }) => (gaps === 'none' ? [] : [k])));
  const real = firstGap < Infinity;
  const [top, ...rest] = ranked.filter(({ k }) => !real || k >= firstGap);
  const candidates = [top, ...rest.filter(({ silhouette }) => silhouette >= CLOSE * top.silhouette)];
  // It also favours lumping clusters together, so a finer clustering wins if every cut in it is a gap.
  const chosen = candidates.reduce((best, next) => (next.gaps === 'all' && next.k > best.k ? next : best));
  const peaked = ranked.some(
    ({ k, silhouette }) => k > chosen.k && silhouette < PAST_PEAK * chosen.silhouette,
  );
  const others = candidates.filter(({ k, gaps }) => k !== chosen.k && (gaps !== 'none' || !real));
  return {
    k: chosen.k,
    clarity: !real ? 'none' : chosen.gaps === 'all' ? 'clear' : peaked ? 'likely' : 'unsettled',
    others: others.slice(0, 2).map(({ k }) => k),
  };
}
