/** The mean goes with Euclidean distance; the median goes with Manhattan distance (k-medians). */
export type Centre = 'mean' | 'median';

/** What an update does with an empty cluster: move it to the farthest point, or leave it where it is. */
export type EmptyRule = 'farthest' | 'stay';

export interface Rules {
  centre: Centre;
  empty: EmptyRule;
}

export const DEFAULT_RULES: Rules = { centre: 'mean', empty: 'farthest' };

export const DEFAULT_MAX_ITERATIONS = 10_000;
