import { writeSavedWork } from '../../state/saved-work.ts';
import { createSearch } from '../../state/search.ts';
import type { Store } from '../../state/store.ts';
import type { Task } from '../../state/task.ts';
import { saveFile } from '../download.ts';

export function createSaving(store: Store): Task {
  return store.task();
}

export function saveWork(store: Store): Promise<void> {
  return store.part(createSaving).run(async () => {
    // A search under way is about to change the result.
    await store.part(createSearch).task.idle();
    const [snapshot, { fileStem }] = [store.snapshot(), store.traits.value];
    saveFile(await writeSavedWork(snapshot), `${fileStem}.kmeans`);
    store.markKept(snapshot.document);
  });
}
