import { fileKind } from '../data/file-kind.ts';
import { PHOTO_LIMITS } from '../data/photo/source.ts';
import { ProblemError } from '../data/problem.ts';
import { openPhoto } from '../features/photo/opening.ts';
import { openSavedWork } from '../features/share/saved.ts';
import { bytesOfFile, bytesOfTable, createReadings, openTable } from '../features/table/reading.ts';
import { MOST_SAVED_MEGABYTES } from '../state/saved-work.ts';
import type { Store } from '../state/store.ts';
import type { Task } from '../state/task.ts';

/** Enough of a file's beginning to tell its kind. */
const HEAD = 4100;

function createOpening(store: Store): Task {
  return store.task();
}

/** Reads a file from the disk, which is never touched again, and hands it to the feature that takes its kind. */
export async function openFiles(store: Store, [file, ...others]: readonly File[]): Promise<void> {
  await store.part(createOpening).run(async (progress) => {
    const kind = await fileKind(await bytesOfFile(file.slice(0, HEAD)));
    if (kind === 'image') {
      const limit = PHOTO_LIMITS.megabytes;
      if (file.size > limit * 1e6) throw new ProblemError('photo-file-too-large', { limit });
      // A table that is still being read would otherwise take the stage from this later file.
      store.part(createReadings).task.cancel();
      return openPhoto(store, await bytesOfFile(file), file.name, progress);
    }
    if (kind === 'other') throw new ProblemError('table-not-a-table');
    const saved = kind === 'work';
    if (saved && file.size > MOST_SAVED_MEGABYTES * 1e6)
      throw new ProblemError('saved-too-large', { limit: MOST_SAVED_MEGABYTES });
    const bytes = await (saved ? bytesOfFile(file) : bytesOfTable(file));
    progress.signal.throwIfAborted();
    await (saved ? openSavedWork(store, bytes, progress) : openTable(store, bytes, file.name));
  });
  if (others.length === 0) return;
  const notice = { code: 'several-files', params: { name: file.name, others: others.length } } as const;
  store.problems.value = [...store.problems.value, notice];
}
