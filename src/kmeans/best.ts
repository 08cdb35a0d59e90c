import { lloydSteps } from './lloyd.ts';
import type { Points } from './points.ts';
import type { Rules } from './rules.ts';
import { chooseStart } from './starts.ts';

export interface Clustering {
  centroids: Float64Array;
  sse: number;
  iterations: number;
  converged: boolean;
}

export interface SearchProgress {
  /** From 0 to 1, never falling. */
  fraction: number;
  improved: Clustering | null;
}

export interface SearchOptions {
  seed: number;
  rules: Rules;
  /** Centroids to carry on from: the result is never worse than Lloyd's algorithm from there. */
  from?: Float64Array;
  maxIterations?: number;
}

export function* searchBest(
  points: Points,
  k: number,
  options: SearchOptions,
): Generator<SearchProgress, Clustering> {
  const { seed, rules, from, maxIterations } = options;
  let best: Clustering = { centroids: new Float64Array(), sse: Infinity, iterations: 0, converged: false };
  for (let round = 0; round < 5; round++) {
    const fraction = round / 5;
    const picks = chooseStart(points, k, 'kmeans++', seed + round, rules.centre);
    let pick = picks.next();
    for (; !pick.done; pick = picks.next()) yield { fraction, improved: null };
    let run = best;
    for (const step of lloydSteps(
      points,
      round === 0 && from ? { centroids: from } : pick.value,
      rules,
      maxIterations,
    )) {
      run = {
        centroids: step.centroids,
        sse: step.sse(),
        iterations: step.iteration,
        converged: step.converged,
      };
      yield { fraction, improved: null };
    }
    if (run.sse < best.sse) {
      best = run;
      yield { fraction, improved: best };
    }
  }
  return best;
}
