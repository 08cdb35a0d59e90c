import type { Points } from '../kmeans/points.ts';

/** Points in the user's own units, before any scaling. */
export interface RawData {
  readonly points: Points;
  /** One name per dimension, or null where the columns have none. */
  readonly columns: readonly string[] | null;
}
