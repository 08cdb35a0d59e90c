import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { keyOf } from '../data/id.ts';
import { isByHand, type RunSpec, runKey } from '../worker/request.ts';
import type { Improvement } from '../worker/search.ts';
import { END } from '../worker/steps.ts';
import { setRun } from './commands.ts';
import { type Command, isUntouched, seedOf } from './document.ts';
import { createFollowing } from './following.ts';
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
  /**
   * Applies a command and plays the new run. If nobody chose its start, the best clustering is searched for.
   * A table's clusters then take over the letters and names of those that they continue.
   */
  cluster(command: Command): Promise<void>;
  /** The same for a start that is already the outcome of a search, which is shown at its end. */
  adopt(command: Command): Promise<void>;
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
    return { state: task.running ? 'running' : done ? 'done' : 'cancelled', best };
  });

  const following = store.part(createFollowing);
  /** The runs that still wait for their letters and names, and have none to hand on. Undo can return to any. */
  const unsettled = new Set<string>();
  const awaitsNames = (): boolean => unsettled.has(subject.value);

  function setFirstRun(run: Partial<RunSpec>, amending: boolean): void {
    if (store.playback.finished.value) store.cursor.set({ step: END });
    const command = setRun(0, { ...store.run.value, ...run });
    if (amending) store.history.amend(command(store.document.value));
    else store.apply(command);
  }

  /** Changes the document, and leaves the new clusters without names until `settle` has found them. */
  function replace(apply: (command: Command) => void, command: Command): void {
    if (!awaitsNames()) following.remember();
    apply((before) => {
      const { source, runs } = command(before);
      return { source, runs: runs.map((run) => ({ ...run, names: [] })) };
    });
    unsettled.add(subject.value);
  }

  /** It is part of the change that led to it. A start that somebody chose keeps its order. */
  async function settle(): Promise<void> {
    // A photo's clusters are known by their colours.
    if (store.source.value.kind === 'photo') return void unsettled.delete(subject.value);
    const [of, run] = [subject.value, store.run.value];
    const keepOrder = !isUntouched(run) && run.start.origin !== 'search';
    await task.run(
      async (progress) => {
        const followed = await following.followed(keepOrder, progress);
        progress.signal.throwIfAborted();
        batch(() => {
          if (followed) setFirstRun(followed, true);
          if (latest.value?.subject === of) latest.value = { ...latest.value, subject: subject.value };
          unsettled.delete(of);
        });
      },
      () => subject.value === of,
    );
  }

  /** A search that the user did not ask for is part of the change that led to it. */
  async function search(asked: boolean): Promise<void> {
    const { source } = store.document.value;
    const [from, seed] = [store.run.value, seedOf(store.document.value)];
    let amending = !asked;
    const note = (done: boolean, best = latest.value?.best ?? null): void => {
      latest.value = { subject: subject.value, done, best };
      if (!asked) unsettled.add(subject.value);
    };
    const onNews = (best: Improvement): void =>
      batch(() => {
        unsettled.delete(subject.value);
        setFirstRun({ edits: [...from.edits, best.edit] }, amending);
        amending = true;
        note(false, best);
      });

    note(false, null);
    await task.run(
      async (progress) => {
        await store.call('findBest', { source, run: from, seed }, { ...progress, onNews });
        progress.signal.throwIfAborted();
        note(true);
      },
      () => latest.value?.subject === subject.value,
    );
    // Also after Cancel, but not once other work has taken over.
    if (!asked && awaitsNames() && !task.running) await settle();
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
      // Clusters that still wait for their names get them after this search, as part of the same change.
      return search(!awaitsNames());
    },
    async cluster(command) {
      replace((renamed) => store.solve(renamed), command);
      await (isUntouched(store.run.value) ? search(false) : settle());
    },
    async adopt(command) {
      const show = (adopting: Command): void =>
        batch(() => {
          store.apply(adopting);
          store.playback.seek(END);
        });
      if (!('standardise' in store.source.value)) return show(command);
      replace(show, command);
      await settle();
    },
    async finish(signal) {
      // Undo or Redo may have returned to a change that was left before it had its names.
      if (awaitsNames() && !due.value && !task.running) void settle();
      while (!signal.aborted && (due.value || task.running))
        await (task.running ? task.idle() : search(false));
      signal.throwIfAborted();
    },
  };
}
