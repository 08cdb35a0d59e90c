import { distanceBetween } from '../kmeans/measure/metric.ts';
import { toRows } from '../kmeans/points.ts';
import { searchBest } from '../kmeans/search/best.ts';
import { loadDataset } from './dataset.ts';
import type { Job } from './job.ts';
import type { Edit, RunInput } from './request.ts';
import { runOf } from './run.ts';
import { END } from './steps.ts';

export interface Improvement {
  /** The found centroids, as an edit after the run's last step. */
  readonly edit: Edit;
  readonly sse: number;
  /** The SSE at the end of the run that the search set out from. */
  readonly before: number;
}

/** A smaller relative gain is rounding, not a better clustering. */
const LEAST_GAIN = 1e-10;

/** Gives each found centroid the index of an earlier one, closest pairs first, so that most clusters keep their names. */
function inOrderOf(earlier: number[][], found: number[][]): number[][] {
  const pairs = earlier.flatMap((from, cluster) =>
    found.map((to) => ({ cluster, to, apart: distanceBetween(from, to) })),
  );
  const ordered: number[][] = [];
  const taken = new Set<number[]>();
  for (const { cluster, to } of pairs.sort((a, b) => a.apart - b.apart)) {
    if (ordered[cluster] || taken.has(to)) continue;
    ordered[cluster] = to;
    taken.add(to);
  }
  return ordered;
}

/** Searches onwards from the end of a run. Reports each improvement, and returns the last, if there is one. */
export async function findBest(
  { source, run: spec, seed }: RunInput & { seed: number },
  job: Job<Improvement>,
): Promise<Improvement | null> {
  const dataset = await loadDataset(source, job);
  const { points } = dataset;
  const run = runOf(dataset, spec);
  const step = await run.reach(END, job);
  const { centroids: from, sizes, sse: before } = run.steps[step];
  if (before === null) return null;

  let best: Improvement | null = null;
  const search = searchBest(points, sizes.length, { seed, rules: spec.rules, from });
  for (;;) {
    const next = search.next();
    const found = next.done ? next.value : next.value.improved;
    const toBeat: number = best?.sse ?? before;
    if (found && found.sse < toBeat * (1 - LEAST_GAIN)) {
      const centroids = inOrderOf(
        toRows(from, points.dimensions),
        toRows(found.centroids, points.dimensions),
      );
      best = { edit: { step, kind: 'best', centroids }, sse: found.sse, before };
      job.report(best);
    }
    if (next.done) return best;
    await job.pause(next.value.fraction);
  }
}
