import type { Partition } from '../../data/analysis/column-profile.ts';
import type { Distance } from '../../kmeans/rules.ts';
import { distanceOf } from '../../kmeans/rules.ts';
import { type Dataset, loadDataset } from '../dataset.ts';
import type { Job } from '../job.ts';
import type { RunInput } from '../request.ts';
import { runOf } from '../run.ts';
import { END } from '../steps.ts';

/** A run's last step. */
export interface Finished extends Partition {
  readonly dataset: Dataset;
  readonly rows: Int32Array;
  readonly labels: Int16Array;
  readonly sizes: readonly number[];
  /** In the units that are clustered. */
  readonly centroids: Float64Array;
  readonly distance: Distance;
  readonly sse: number;
}

/** The end of a run, wherever the page has got to in it. Null for a run that cannot begin. */
export async function finishedRun({ source, run: spec }: RunInput, job: Job): Promise<Finished | null> {
  const dataset = await loadDataset(source, job);
  const run = runOf(dataset, spec);
  const last = await run.reach(END, job);
  const { centroids, sizes, sse } = run.steps[last];
  if (sse === null || last === 0) return null;
  const labels = run.labelsAt(last);
  const rows = dataset.rows ?? new Int32Array(labels.length).map((_, point) => point);
  return { dataset, rows, labels, k: sizes.length, sizes, centroids, distance: distanceOf(spec.rules), sse };
}
