import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { keyOf } from '../data/id.ts';
import { isByHand, type RunSpec, runKey } from '../worker/request.ts';
import type { Improvement } from '../worker/search.ts';
import { END } from '../worker/steps.ts';
import { setRun } from './commands.ts';
import { type Command, isUntouched, seedOf } from './document.ts';
import type { Store } from './store.ts';
import type { Task } from './task.ts';

export interface Outcome {
  readonly state: 'running' | 'done' | 'cancelled';
  /** Null until something better than the user's run turns up. */
  readonly best: Improvement | null;
}

export interface Search {
  readonly task: Task;
  /** What became of the search behind the first run, if there was one. */
  readonly outcome: ReadonlySignal<Outcome | null>;
  /** Whether the first run is the outcome of a single start, with no search to back it or about to. */
  readonly restsOnOneStart: ReadonlySignal<boolean>;
  /** Looks for a lower SSE than the first run ends with, and shows each improvement. Undo takes it back. */
  findBest(): Promise<void>;
  /** Applies a command and plays the new run. If nobody chose its start, the best clustering is searched for. */
  cluster(command: Command): Promise<void>;
  /** Resolves once the run is one to hand over: a search has finished, if one was due. */
  finish(signal: AbortSignal): Promise<void>;
}

export function createSearch(store: Store): Search {
  const task = store.task();
  const sourceKey = computed(() => keyOf(store.source.value));
  const subject = computed(() => sourceKey.value + runKey(store.run.value));
  const latest = signal<{ subject: string; done: boolean; best: Improvement | null } | null>(null);

  const outcome = computed((): Outcome | null => {
    if (latest.value?.subject !== subject.value) return null;
    const { done, best } = latest.value;
    return { state: done ? 'done' : task.running ? 'running' : 'cancelled', best };
  });

  /** A search that the user did not ask for is part of the change that led to it, and ends in order of size. */
  async function search(asked: boolean): Promise<void> {
    const { source } = store.document.value;
    const [from, seed] = [store.run.value, seedOf(store.document.value)];
    let amending = !asked;
    const note = (done: boolean, best = latest.value?.best ?? null): void => {
      latest.value = { subject: subject.value, done, best };
    };
    const adopt = ({ start, edits }: RunSpec): void => {
      if (store.playback.finished.value) store.cursor.set({ step: END });
      const command = setRun(0, { ...store.run.value, start, edits });
      if (amending) store.history.amend(command(store.document.value));
      else store.apply(command);
      amending = true;
    };
    const onNews = (best: Improvement): void =>
      batch(() => {
        adopt({ ...from, edits: [...from.edits, best.edit] });
        note(false, best);
      });

    note(false, null);
    await task.run(
      async (progress) => {
        await store.call('findBest', { source, run: from, seed }, { ...progress, onNews });
        const ordered = asked
          ? null
          : await store.call('orderBySize', { source, run: store.run.value }, progress);
        progress.signal.throwIfAborted();
        batch(() => {
          if (ordered) adopt(ordered);
          note(true);
        });
      },
      () => latest.value?.subject === subject.value,
    );
  }

  const due = computed(() => isUntouched(store.run.value) && !outcome.value);
  return {
    task,
    outcome,
    restsOnOneStart: computed(() => {
      if (outcome.value) return outcome.value.state === 'cancelled';
      const { start, edits } = store.run.value;
      const last = edits.at(-1);
      return !due.value && (last ? isByHand(last) : start.origin !== 'search');
    }),
    findBest() {
      store.clearProblems();
      store.playback.seek(END);
      return search(true);
    },
    async cluster(command) {
      store.solve(command);
      if (isUntouched(store.run.value)) await search(false);
    },
    async finish(signal) {
      while (!signal.aborted && (due.value || task.running))
        await (task.running ? task.idle() : search(false));
      signal.throwIfAborted();
    },
  };
}
