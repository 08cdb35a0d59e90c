import { batch, computed, effect, signal } from '@preact/signals';
import type { Score } from '../../kmeans/measure/suggestion.ts';
import { call } from '../../worker/client.ts';
import { report } from '../problems.ts';
import { dataSpec } from '../request.ts';
import { settings } from '../settings.ts';

export const MOST_KS = 100;
export const highestK = signal(10);

/** What the scores are scores of. A new object exactly when that changes. */
const subject = computed(
  () =>
    dataSpec.value && {
      data: dataSpec.value,
      rules: { centre: settings.centre.value, empty: settings.empty.value },
    },
);

const known = signal<{ of: object; scores: readonly Score[] } | null>(null);
const allScores = computed(() => (known.value?.of === subject.value ? known.value.scores : []));

/** For k = 1, 2, … as far as they have been worked out. */
export const scores = computed(() => allScores.value.slice(0, highestK.value));

/** The scoring under way, if any. */
export const scoring = signal<AbortController | null>(null);

/** Works out the scores that are still missing. */
export async function scoreKs(): Promise<void> {
  const of = subject.value;
  if (!of) return;
  scoring.value?.abort();
  const controller = new AbortController();
  scoring.value = controller;
  const stopWatching = effect(() => {
    if (subject.value !== of) controller.abort();
  });
  const ks = Array.from({ length: highestK.value }, (_, i) => i + 1).slice(allScores.value.length);
  // A restarted worker reports from the first k again.
  const onNews = (score: Score): void => {
    known.value = { of, scores: allScores.value.toSpliced(score.k - 1, 1, score) };
  };
  await call(
    'chooseK',
    { ...of, ks, seed: settings.seed.value },
    { signal: controller.signal, onNews },
  ).catch(report);
  stopWatching();
  if (scoring.value === controller) scoring.value = null;
}

export function setHighestK(k: number): void {
  batch(() => {
    highestK.value = k;
    void scoreKs();
  });
}
