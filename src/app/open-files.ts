import { fileKind } from '../data/file-kind.ts';
import { PHOTO_LIMITS } from '../data/photo/source.ts';
import { ProblemError } from '../data/problem.ts';
import { TABLE_LIMITS } from '../data/table/source.ts';
import { openPhoto } from '../features/photo/opening.ts';
import { openSavedWork } from '../features/share/saved.ts';
import { openTable } from '../features/table/reading.ts';
import { MOST_SAVED_MEGABYTES } from '../state/saved-work.ts';
import type { Store } from '../state/store.ts';
import type { Task } from '../state/task.ts';

/** Enough of a file's beginning to tell its kind. */
const HEAD = 4100;

function createOpening(store: Store): Task {
  return store.task();
}

async function bytesOf(blob: Blob): Promise<Uint8Array> {
  const buffer = await blob.arrayBuffer().catch(() => null);
  if (!buffer) throw new ProblemError('file-unreadable');
  return new Uint8Array(buffer);
}

/** Reads a file from the disk, which is never touched again, and hands it to the feature that takes its kind. */
export async function openFiles(store: Store, [file]: readonly File[]): Promise<void> {
  await store.part(createOpening).run(async (progress) => {
    const kind = await fileKind(await bytesOf(file.slice(0, HEAD)));
    if (kind === 'image') {
      const limit = PHOTO_LIMITS.megabytes;
      if (file.size > limit * 1e6) throw new ProblemError('photo-file-too-large', { limit });
      return openPhoto(store, await bytesOf(file), file.name, progress);
    }
    const saved = kind === 'work';
    const limit = saved ? MOST_SAVED_MEGABYTES : TABLE_LIMITS.megabytes;
    if (file.size > limit * 1e6)
      throw new ProblemError(saved ? 'saved-too-large' : 'table-too-large', { limit });
    const bytes = await bytesOf(file);
    progress.signal.throwIfAborted();
    await (saved ? openSavedWork(store, bytes, progress) : openTable(store, bytes, file.name));
  });
}
