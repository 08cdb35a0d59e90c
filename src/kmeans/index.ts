import { labelsOf } from './assign/assigner.ts';
import { type LloydStep, lloydSteps } from './lloyd.ts';
import { Metric, SHORTEST_DISTANCE } from './measure/metric.ts';
import { type Job, type KMeansOptions, resolveJob } from './options.ts';
import { type Rows, toPoints, toRows, type Values } from './points.ts';
import { searchBest } from './search/best.ts';
import { chooseStart } from './start/starts.ts';
import { explainCentre } from './update/centres.ts';
import type { EmptyClusters } from './update/empty.ts';

export { KMeansError, type KMeansErrorCode } from './errors.ts';
export type { Centre, EmptyRule } from './rules.ts';
export type { StartMethod } from './start/starts.ts';
export type { KMeansOptions, Rows };

export interface KMeansResult {
  /** Each point's cluster, from 0, in row order. */
  labels: Int32Array;
  centroids: number[][];
  /** The sum of squared distances from points to their centroids; for medians, of Manhattan distances. */
  sse: number;
  iterations: number;
  /** False if `maxIterations` stopped the run. */
  converged: boolean;
}

/** The run so far, after one assign or update. */
export interface KMeansStep extends KMeansResult, EmptyClusters {
  phase: 'assign' | 'update';
  /** How many points changed cluster; 0 in an update. */
  switched: number;
  sizes: number[];
}

/** Runs Lloyd's algorithm from `init` or, without one, searches for the best clustering it can find. */
export function kmeans(points: Rows | Values, options: KMeansOptions): KMeansResult {
  const job = resolveJob(points, options);
  if (job.init === undefined) return bestResult(job);
  let last!: LloydStep;
  for (const step of run(job)) last = step;
  return toResult(last, last.labels(), job);
}

/** Each assign and update of one run, from `init` or else from k-means++. Steps are safe to keep. */
export function kmeansSteps(points: Rows | Values, options: KMeansOptions): Generator<KMeansStep, void> {
  const job = resolveJob(points, options);
  return keptSteps(run(job), job);
}

/** The mean of the rows; `[]` if there are none. */
export function centroid(rows: Rows): number[] {
  const points = toPoints(rows);
  return explainCentre(points, new Int8Array(points.count), 0, 'mean').centre;
}

/** The Euclidean distance between two points. */
export function distance(a: ArrayLike<number>, b: ArrayLike<number>): number {
  const { values, dimensions } = toPoints([a, b]);
  const length = Math.sqrt(new Metric(dimensions, 'mean').cost(values, 0, values, dimensions));
  if (length >= SHORTEST_DISTANCE) return length;
  return Array.from(a).reduce((sum, value, d) => Math.hypot(sum, value - b[d]), 0);
}

function run({ points, k, init = 'kmeans++', seed, rules, maxIterations }: Job): Generator<LloydStep, void> {
  const start =
    typeof init === 'string' ? finish(chooseStart(points, k, init, seed, rules.centre)) : { centroids: init };
  return lloydSteps(points, start, rules, maxIterations);
}

function bestResult({ points, k, seed, rules, maxIterations }: Job): KMeansResult {
  const best = finish(searchBest(points, k, { seed, rules, maxIterations }));
  const labels = labelsOf(points, best.centroids, rules.centre);
  return { labels, ...best, centroids: toRows(best.centroids, points.dimensions) };
}

function* keptSteps(steps: Iterable<LloydStep>, job: Job): Generator<KMeansStep, void> {
  for (const step of steps) {
    const { phase, switched, relocated, stayed } = step;
    const result = toResult(step, step.labels().slice(), job);
    yield { phase, ...result, switched, sizes: Array.from(step.sizes), relocated, stayed };
  }
}

function toResult(step: LloydStep, labels: Int32Array, { points }: Job): KMeansResult {
  return {
    labels,
    centroids: toRows(step.centroids, points.dimensions),
    sse: step.sse(),
    iterations: step.iteration,
    converged: step.converged,
  };
}

function finish<T>(job: Generator<unknown, T>): T {
  for (;;) {
    const next = job.next();
    if (next.done) return next.value;
  }
}
