import type { RunSpec } from '../worker/request.ts';
import type { Clustering } from '../worker/results/follow.ts';
import type { Store } from './store.ts';
import type { Progress } from './task.ts';

/** Enough to try a few other k and come back to the same letters and names. */
const MOST_REMEMBERED = 12;

/** Carries a table's letters, colours and names from one clustering to the next. */
export interface Following {
  /** Notes the present clusters, which are about to be replaced. */
  remember(): void;
  /** The first run with the letters and names of the clusters that it continues. Null if it cannot begin. */
  followed(keepOrder: boolean, progress: Progress): Promise<RunSpec | null>;
}

export function createFollowing(store: Store): Following {
  let remembered: Promise<Clustering | null>[] = [];
  return {
    remember() {
      const source = store.source.value;
      if (!('standardise' in source)) return;
      // A run that fails has been reported where it was shown, and has nothing to hand on.
      const present = store.call('rememberClusters', { source, run: store.run.value }).catch(() => null);
      remembered = [present, ...remembered].slice(0, MOST_REMEMBERED);
    },
    async followed(keepOrder, progress) {
      const input = { source: store.source.value, run: store.run.value, keepOrder };
      const earlier = (await Promise.all(remembered)).filter((clustering) => clustering !== null);
      return store.call('followClusters', { ...input, earlier }, progress);
    },
  };
}
