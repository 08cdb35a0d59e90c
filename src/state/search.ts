import { batch, computed, effect, signal } from '@preact/signals';
import { call } from '../worker/client.ts';
import type { RunRequest } from '../worker/request.ts';
import type { Improvement } from '../worker/search.ts';
import { clearProblems, report } from './problems.ts';
import { runRequest } from './request.ts';
import { change, playing, settings } from './settings.ts';
import { remember } from './undo.ts';

export interface Search {
  readonly state: 'running' | 'done' | 'cancelled';
  readonly fraction: number;
  /** Null until something better than the user's run turns up. */
  readonly best: Improvement | null;
  /** The run that it has left on screen. */
  readonly request: RunRequest | null;
}

const latest = signal<Search | null>(null);
let controller: AbortController | null = null;

/** The search behind the run on screen, if there was one. */
export const search = computed(() => (latest.value?.request === runRequest.value ? latest.value : null));

export function cancelSearch(): void {
  controller?.abort();
}

/**
 * Looks for a lower SSE than the current run ends with, and carries the run on to each improvement.
 * A search that the user did not ask for need not be `undoable`.
 */
export async function findBest({ undoable }: { undoable: boolean }): Promise<void> {
  const request = runRequest.value;
  if (!request) return;
  cancelSearch();
  const mine = new AbortController();
  controller = mine;
  const update = (patch: Partial<Search>): void => {
    if (controller === mine && latest.value) latest.value = { ...latest.value, ...patch };
  };
  batch(() => {
    clearProblems();
    playing.value = false;
    change({ step: Infinity, pick: null });
    latest.value = { state: 'running', fraction: 0, best: null, request };
  });
  const stopWatching = effect(() => {
    if (!search.value) mine.abort();
  });
  const onNews = (best: Improvement): void =>
    batch(() => {
      if (undoable && !latest.value?.best) remember();
      const { edits } = request.runs[0];
      change({ edits: [...edits, best.edit], step: Infinity });
      update({ best, request: runRequest.value });
    });

  try {
    const input = {
      data: request.data,
      run: request.runs[0],
      seed: settings.startSeed.value ?? settings.seed.value,
    };
    await call('findBest', input, {
      signal: mine.signal,
      onNews,
      onProgress: (fraction) => update({ fraction }),
    });
    update({ state: 'done', fraction: 1 });
  } catch (error) {
    update({ state: 'cancelled' });
    report(error);
  } finally {
    stopWatching();
  }
}
