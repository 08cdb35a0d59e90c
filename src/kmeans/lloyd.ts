import { createAssigner } from './assign/assigner.ts';
import type { Points } from './points.ts';
import { DEFAULT_MAX_ITERATIONS, type Rules } from './rules.ts';
import { createClusters } from './update/centres.ts';
import { type EmptyClusters, placeEmptyClusters } from './update/empty.ts';

export interface LloydStart {
  centroids: Float64Array;
  /** Earlier labels (−1 for none), which serve only to count the switches of the first assign. */
  labels?: ArrayLike<number> | null;
}

export interface LloydStep extends EmptyClusters {
  phase: 'assign' | 'update';
  /** From 1. The assign that closes a run stopped by the cap belongs to the last iteration. */
  iteration: number;
  centroids: Float64Array;
  /** How many points changed cluster; 0 in an update. */
  switched: number;
  sizes: Int32Array;
  converged: boolean;
  /** Valid only until the next step is taken. */
  sse(): number;
  /** Valid only until the next step is taken. */
  labels(): Int32Array;
}

/** Lloyd's algorithm: assign and update in turn until no point switches. Yields after each. */
export function* lloydSteps(
  points: Points,
  start: LloydStart,
  rules: Rules,
  maxIterations = DEFAULT_MAX_ITERATIONS,
): Generator<LloydStep, void> {
  let { centroids } = start;
  const assigner = createAssigner(points, centroids.length / points.dimensions, rules.centre);
  const clusters = createClusters(points, centroids, rules.centre);

  for (let iteration = 1; ; iteration++) {
    // Assign: every point joins its nearest centroid.
    let switched = assigner.assign(centroids, clusters);
    if (iteration === 1 && start.labels) switched = countSwitches(start.labels, assigner.labels);

    const capped = iteration > maxIterations;
    const converged = switched === 0 && iteration > 1 && !capped;
    const assigned: LloydStep = {
      phase: 'assign',
      iteration: Math.min(iteration, maxIterations),
      centroids,
      switched,
      sizes: clusters.sizes.slice(),
      relocated: [],
      stayed: [],
      converged,
      sse: () => clusters.sse(assigner.labels),
      labels: () => assigner.labels,
    };
    yield assigned;
    if (converged || capped) return;

    // Update: every centroid moves to the centre of its points.
    centroids = clusters.update(assigner.labels);
    const { relocated, stayed } = placeEmptyClusters(points, centroids, clusters.sizes, rules);
    yield { ...assigned, phase: 'update', centroids, switched: 0, relocated, stayed };
  }
}

function countSwitches(before: ArrayLike<number>, after: Int32Array): number {
  let switched = 0;
  for (let row = 0; row < after.length; row++) if (before[row] !== after[row]) switched++;
  return switched;
}
