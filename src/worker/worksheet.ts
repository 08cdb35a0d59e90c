import { ProblemError } from '../data/problem.ts';
import { toRows } from '../kmeans/points.ts';
import { distanceOf } from '../kmeans/rules.ts';
import { loadDataset } from './dataset.ts';
import type { PointWorking, StepRecord } from './frame.ts';
import type { Job } from './job.ts';
import type { RunInput } from './request.ts';
import { runOf } from './run.ts';
import { assignStepOf, END, updateStepOf } from './steps.ts';
import { pointWorking } from './working.ts';

/** The most distances that one request writes out. */
const MOST_DISTANCES = 1_000_000;

/** One iteration, as it would be worked on paper. */
export interface WorkedIteration {
  readonly iteration: number;
  readonly centroids: number[][];
  readonly points: readonly PointWorking[];
  readonly assign: StepRecord;
  /** Null in the last iteration, which ends at its assign step. */
  readonly update: StepRecord | null;
}

/** Works out one iteration (the last, if the run is shorter), or all of them. */
export async function worksheet(
  { source, run: spec, iteration }: RunInput & { iteration: number | 'all' },
  job: Job,
): Promise<WorkedIteration[]> {
  const dataset = await loadDataset(source, job);
  const { points } = dataset;
  const run = runOf(dataset, spec);
  const last = run.iterationAt(await run.reach(iteration === 'all' ? END : updateStepOf(iteration), job));
  const first = iteration === 'all' ? 1 : Math.max(1, last);
  if ((last - first + 1) * points.count * run.steps[0].sizes.length > MOST_DISTANCES) {
    throw new ProblemError('worksheet-too-large', { limit: MOST_DISTANCES });
  }

  const worked: WorkedIteration[] = [];
  for (let current = first; current <= last; current++) {
    const assign = run.steps[assignStepOf(current)];
    worked.push({
      iteration: current,
      centroids: toRows(assign.centroids, points.dimensions),
      points: Array.from({ length: points.count }, (_, row) =>
        pointWorking(points, row, assign.centroids, distanceOf(spec.rules)),
      ),
      assign,
      update: run.steps[updateStepOf(current)] ?? null,
    });
    await job.pause();
  }
  return worked;
}
