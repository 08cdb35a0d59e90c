import { createAssigner } from './assign/create.ts';
import type { Points } from './points.ts';
import { canCycle, DEFAULT_MAX_ITERATIONS, distanceOf, type Rules } from './rules.ts';
import { createClusters } from './update/centres.ts';
import type { ClusterTotals } from './update/clusters.ts';
import { Cycles } from './update/cycles.ts';
import { type EmptyClusters, placeEmptyClusters } from './update/empty.ts';

export interface LloydStart {
  centroids: Float64Array;
  /** Earlier labels (−1 for none), which serve only to count the switches of the first assign. */
  labels?: ArrayLike<number> | null;
}

/** Why a run stops: no point switched, it came back to centroids that it has had, or it used up its iterations. */
export type LloydEnding = 'converged' | 'cycled' | 'capped';

export interface LloydStep extends ClusterTotals, EmptyClusters {
  phase: 'assign' | 'update';
  /** From 1. The assign that closes a run stopped by the cap belongs to the last iteration. */
  iteration: number;
  centroids: Float64Array;
  /** The next assign overwrites them. */
  labels: Int32Array;
  /** How many points changed cluster; 0 in an update. */
  switched: number;
  /** Set on the last step. */
  ending: LloydEnding | null;
}

/** Lloyd's algorithm: assign and update in turn until no point switches. Yields each step, and nothing while at work. */
export function* lloydSteps(
  points: Points,
  start: LloydStart,
  rules: Rules,
  maxIterations = DEFAULT_MAX_ITERATIONS,
): Generator<LloydStep | undefined, void> {
  let { centroids } = start;
  const assigner = yield* createAssigner(points, centroids.length / points.dimensions, distanceOf(rules));
  const { labels } = assigner;
  const clusters = createClusters(points, centroids, rules);
  const cycles = canCycle(rules) ? new Cycles() : null;

  for (let iteration = 1; ; iteration++) {
    // Assign: every point joins its nearest centroid.
    let switched = yield* assigner.assign(centroids, clusters);
    if (iteration === 1 && start.labels) switched = countSwitches(start.labels, labels);

    let ending: LloydEnding | null = null;
    if (iteration > maxIterations) ending = 'capped';
    else if (iteration > 1 && switched === 0) ending = 'converged';
    else if (cycles?.closes(centroids)) ending = 'cycled';

    const assigned: LloydStep = {
      phase: 'assign',
      iteration: Math.min(iteration, maxIterations),
      centroids,
      labels,
      switched,
      ...(yield* clusters.totals(labels)),
      relocated: [],
      stayed: [],
      ending,
    };
    yield assigned;
    if (ending) return;

    // Update: every centroid moves to the centre of its points.
    centroids = yield* clusters.update(labels);
    const { relocated, stayed } = yield* placeEmptyClusters(points, centroids, clusters.sizes, rules);
    const totals = yield* clusters.totals(labels);
    yield { ...assigned, ...totals, phase: 'update', centroids, switched: 0, relocated, stayed };
  }
}

function countSwitches(before: ArrayLike<number>, after: Int32Array): number {
  let switched = 0;
  for (let row = 0; row < after.length; row++) if (before[row] !== after[row]) switched++;
  return switched;
}
