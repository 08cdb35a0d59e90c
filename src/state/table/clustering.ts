import { batch, computed, effect, untracked } from '@preact/signals';
import type { Score } from '../../kmeans/measure/suggestion.ts';
import { isByHand } from '../../worker/request.ts';
import { changeData, setK } from '../actions.ts';
import { prefersStillness } from '../media.ts';
import { atEnd } from '../playback.ts';
import { runRequest } from '../request.ts';
import { findBest, search } from '../search.ts';
import { change, playing, type Settings, settings, snapshot } from '../settings.ts';
import { settled } from '../shown.ts';
import { markPrepared } from '../undo.ts';

let adopted: Score['centroids'] | null = null;
let stopWaiting = (): void => undefined;

const startIsDefault = computed(
  () =>
    settings.start.value === null &&
    settings.startSeed.value === null &&
    !settings.edits.value.some(isByHand),
);

/** Whether an export would hold the outcome of a single start, with no search to back it. */
export const restsOnOneStart = computed(() =>
  search.value
    ? search.value.state === 'cancelled'
    : !startIsDefault.value && settings.centroids.value !== adopted,
);

/** Makes a change and plays the new run. From the default start, Find best carries on where that ends. */
export function clusterAfter(makeChange: () => void): void {
  stopWaiting();
  batch(() => {
    makeChange();
    playing.value = !prefersStillness.value;
    if (!playing.value) change({ step: Number.POSITIVE_INFINITY });
  });
  if (!startIsDefault.value) return;
  const request = runRequest.value;
  let waiting = true;
  stopWaiting = effect(() => {
    if (!waiting) return;
    waiting = runRequest.value === request && !search.value;
    if (!waiting || !settled.value || !atEnd.value) return;
    waiting = false;
    untracked(() => void findBest({ undoable: false }));
  });
}

/** Clusters the same rows afresh in other units or columns. */
export function recluster(patch: Partial<Settings>): void {
  const { table, use, points, columns, axes } = snapshot();
  clusterAfter(() => changeData({ table, use, points, columns, axes, ...patch }));
}

export function adopt({ k, centroids }: Score): void {
  batch(() => {
    setK(k);
    adopted = centroids;
    markPrepared({ centroids });
    playing.value = false;
    change({ start: 'given', centroids, step: Number.POSITIVE_INFINITY });
  });
}

/**
 * Resolves once the run is one to export: the default start gets its search, and a search gets to finish.
 * A run that takes its place meanwhile is treated alike, for as long as the result is `wanted`.
 */
export async function finishSearch(wanted: () => boolean): Promise<void> {
  const unsearched = (): boolean => startIsDefault.value && !search.value;
  while (wanted() && (unsearched() || search.value?.state === 'running')) {
    if (unsearched()) void findBest({ undoable: false });
    let stop = (): void => undefined;
    await new Promise<void>((resolve) => {
      stop = effect(() => {
        if (search.value?.state !== 'running') resolve();
      });
    });
    stop();
  }
}
