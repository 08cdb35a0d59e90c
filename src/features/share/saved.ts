import { batch } from '@preact/signals';
import { ProblemError } from '../../data/problem.ts';
import { traitsOf } from '../../data/source.ts';
import { readSavedWork } from '../../state/saved-work.ts';
import type { Store } from '../../state/store.ts';
import type { Progress } from '../../state/task.ts';
import { editsFit, startFits } from '../../worker/request.ts';

/** Opens a .kmeans file. Nothing changes until all of it has been found sound. */
export async function openSavedWork(store: Store, file: Uint8Array, progress: Progress): Promise<void> {
  const saved = await readSavedWork(file);
  const { source, runs } = saved.document;
  const dimensions = await store.call('dimensionsOf', source, progress);
  if (!runs.every((run) => startFits(run.start, dimensions) && editsFit(run, dimensions))) {
    throw new ProblemError('saved-damaged');
  }
  const panel = traitsOf(source).panel ?? saved.view.panel;
  batch(() => {
    store.open({ ...saved, view: { ...saved.view, panel }, preferences: store.preferences.all() });
    store.markKept(saved.document);
  });
}
