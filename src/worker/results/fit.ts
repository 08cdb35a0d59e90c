import { type ClusterSilhouette, silhouettesByCluster } from '../../data/analysis/silhouette-plot.ts';
import { withPauses } from '../../data/pauses.ts';
import { labelsOf } from '../../kmeans/assign/create.ts';
import { silhouettePoints } from '../../kmeans/measure/choose-k.ts';
import { Metric } from '../../kmeans/measure/metric.ts';
import { silhouetteOf } from '../../kmeans/measure/silhouette.ts';
import type { Work } from '../../kmeans/work.ts';
import { cached } from '../cache.ts';
import type { Job } from '../job.ts';
import { type RunInput, runKey } from '../request.ts';
import { type Finished, finishedRun } from './finished.ts';

export interface Silhouettes {
  mean: number;
  /** How many points they were measured on, or null for all of them. */
  sampled: number | null;
  clusters: ClusterSilhouette[];
}

/** A finished run, with how well each point fits its cluster. */
export interface Fit extends Finished {
  /** From each point to its centroid. */
  readonly distances: Float64Array;
  /** Null unless at least two clusters have points. */
  readonly silhouettes: Silhouettes | null;
  /** Each point's own, where all were measured. */
  readonly pointSilhouettes: Float64Array | null;
}

/** That of Choose k's sample for a table, so that the two give the same silhouette. */
const SAMPLE_SEED = 1;

function* measure(finished: Finished): Work<Fit> {
  const { dataset, labels, centroids, distance, k } = finished;
  const { values, count, dimensions } = dataset.points;
  const metric = new Metric(dimensions, distance);
  const distances = new Float64Array(count);
  for (let point = 0; point < count; point++) {
    const cost = metric.cost(values, point * dimensions, centroids, labels[point] * dimensions);
    distances[point] = metric.toDistance(cost);
  }
  const sample = yield* silhouettePoints(dataset.points, SAMPLE_SEED);
  const whole = sample === dataset.points;
  const sampleLabels = whole ? labels : yield* labelsOf(sample, centroids, distance);
  const found = yield* silhouetteOf(sample, sampleLabels, distance);
  const silhouettes = found && {
    mean: found.mean,
    sampled: whole ? null : sample.count,
    clusters: silhouettesByCluster(found.values, sampleLabels, k),
  };
  return { ...finished, distances, silhouettes, pointSilhouettes: whole && found ? found.values : null };
}

export function fitOf(input: RunInput, job: Job): Promise<Fit | null> {
  return cached('fit', [input.source, runKey(input.run)], async () => {
    const finished = await finishedRun(input, job);
    return finished && withPauses(measure(finished), job);
  });
}
