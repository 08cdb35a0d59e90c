import { searchBest } from '../kmeans/best.ts';
import { toRows } from '../kmeans/points.ts';
import { loadDataset } from './dataset.ts';
import type { Job } from './job.ts';
import type { DataSpec, RunSpec } from './request.ts';
import { runOf } from './run.ts';

export interface Improvement {
  readonly centroids: number[][];
  readonly sse: number;
  /** The SSE at the end of the run that the search set out from. */
  readonly before: number;
}

/** A smaller relative gain is rounding, not a better clustering. */
const LEAST_GAIN = 1e-10;

/** Searches onwards from the end of a run. Reports each improvement, and returns the last, if there is one. */
export async function findBest(
  { data, run: spec, seed }: { data: DataSpec; run: RunSpec; seed: number },
  job: Job<Improvement>,
): Promise<Improvement | null> {
  const dataset = await loadDataset(data, job);
  const { points } = dataset;
  const run = runOf(dataset, spec);
  const { centroids: from, sizes, sse: before } = run.steps[await run.reach(Infinity, job)];
  if (before === null) return null;

  let best: Improvement | null = null;
  const search = searchBest(points, sizes.length, { seed, rules: spec.rules, from });
  for (;;) {
    const next = search.next();
    const found = next.done ? next.value : next.value.improved;
    const toBeat: number = best?.sse ?? before;
    if (found && found.sse < toBeat * (1 - LEAST_GAIN)) {
      best = { centroids: toRows(found.centroids, points.dimensions), sse: found.sse, before };
      job.report(best);
    }
    if (next.done) return best;
    await job.pause(next.value.fraction);
  }
}
