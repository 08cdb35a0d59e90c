import type { Source } from '../../data/source.ts';
import { scoreEachK } from '../../kmeans/measure/choose-k.ts';
import type { Score } from '../../kmeans/measure/verdict.ts';
import type { Rules } from '../../kmeans/rules.ts';
import { loadDataset } from '../dataset.ts';
import type { Job } from '../job.ts';

/** Reports a score for each k in turn, as far as there are points for it. */
export async function chooseK(
  { source, ks, seed, rules }: { source: Source; ks: number[]; seed: number; rules: Rules },
  job: Job<Score>,
): Promise<void> {
  const { points } = await loadDataset(source, job);
  for (const score of scoreEachK(
    points,
    ks.filter((k) => k <= points.count),
    seed,
    rules,
  )) {
    if (score) job.report(score);
    await job.pause();
  }
}
