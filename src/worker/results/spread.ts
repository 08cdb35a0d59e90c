import type { Source } from '../../data/source.ts';
import type { Score } from '../../kmeans/measure/verdict.ts';
import { type Call, createClient } from '../client.ts';
import type { CopiedPoints, Scoring } from './choose-k.ts';

/** All copies of the points together take no more bytes than this. */
const COPY_BUDGET = 200e6;
const MOST_EXTRA_WORKERS = 7;

export interface Workers {
  /** The worker that holds the points. */
  readonly call: Call;
  /** Starts another. */
  readonly spawn: () => Worker;
  readonly cores: number;
}

/**
 * Scores each k, on as many cores as copies of the points allow, and reports the scores in the order of `ks`.
 * A score depends only on the points, the seed and the rules, so it is the same whichever worker finds it.
 */
export async function scoreOnEveryCore(
  { call, spawn, cores }: Workers,
  { source, ks, ...scoring }: Scoring & { source: Source; ks: readonly number[] },
  signal: AbortSignal,
  report: (score: Score) => void,
): Promise<void> {
  const waiting = [...ks];
  const found = new Map<number, Score | null>();
  let reported = 0;

  async function work(call: Call, source: Source | CopiedPoints, signal: AbortSignal): Promise<void> {
    for (let k = waiting.shift(); k !== undefined; k = waiting.shift()) {
      found.set(k, await call('scoreK', { source, k, ...scoring }, { signal }));
      for (; found.has(ks[reported]); reported++) {
        const score = found.get(ks[reported]);
        if (score) report(score);
      }
    }
  }

  const ended = new AbortController();
  const extras: Worker[] = [];
  async function workOnCopies(): Promise<unknown> {
    const most = Math.min(cores - 1, ks.length - 1, MOST_EXTRA_WORKERS);
    const copy = most > 0 && (await call('copyPoints', { source }, { signal: ended.signal }));
    const length = copy ? Math.min(most, Math.floor(COPY_BUDGET / copy.bytes.length)) : 0;
    const start = (): Worker => extras[extras.push(spawn()) - 1];
    return (
      copy && Promise.allSettled(Array.from({ length }, () => work(createClient(start), copy, ended.signal)))
    );
  }

  const end = (): void => {
    ended.abort();
    for (const worker of extras) worker.terminate();
  };
  signal.addEventListener('abort', end);
  try {
    // An extra worker that fails, say for want of memory or network, only leaves its k to the first.
    await Promise.all([workOnCopies().catch(() => null), work(call, source, signal)]);
    waiting.push(...ks.filter((k) => !found.has(k)));
    await work(call, source, signal);
  } finally {
    end();
  }
}
