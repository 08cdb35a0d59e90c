import { type Signal, signal } from '@preact/signals';
import { type Document, kOf } from '../../state/document.ts';
import { createSearch } from '../../state/search.ts';
import type { Store } from '../../state/store.ts';
import type { Task } from '../../state/task.ts';

export interface ExportedPhoto {
  readonly blob: Blob;
  readonly name: string;
  readonly indexed: boolean;
  readonly document: Document;
}

export function createExporting(store: Store): {
  readonly task: Task;
  readonly latest: Signal<ExportedPhoto | null>;
} {
  return { task: store.task(), latest: signal(null) };
}

/** The finished result: a search that is due gets to end first. It is cancelled if other points take the stage. */
export function exportedPhoto(store: Store): Promise<ExportedPhoto | undefined> {
  const { task, latest } = store.part(createExporting);
  const { subject, fileStem } = store.traits.value;
  return task.run(
    async (progress) => {
      await store.part(createSearch).finish(progress.signal);
      const document = store.document.value;
      const {
        source,
        runs: [run],
      } = document;
      if (source.kind !== 'photo') return;
      const { bytes, indexed } = await store.call('exportPhoto', { source, run }, progress);
      store.markKept(document);
      const blob = new Blob([bytes], { type: 'image/png' });
      latest.value = { blob, name: `${fileStem}-k${kOf(run)}.png`, indexed, document };
      return latest.value;
    },
    () => store.traits.value.subject === subject,
  );
}
