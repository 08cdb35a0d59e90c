import { traitsOf } from '../../data/source.ts';
import { createSearch } from '../../state/search.ts';
import type { Store } from '../../state/store.ts';
import type { Progress, Task } from '../../state/task.ts';
import type { ExportInput } from '../../worker/table/results.ts';
import type { Reading } from './reading.ts';
import { createReadings } from './reading.ts';

const EXPORTS = ['clusters', 'centroids', 'python'] as const;
type Export = (typeof EXPORTS)[number];

/** A task for each, so that asking for one never cancels another. */
export function createExports(store: Store): Record<Export, Task> {
  return Object.fromEntries(EXPORTS.map((what) => [what, store.task()])) as Record<Export, Task>;
}

/**
 * Does some work on the finished result: a reading or a search that is under way gets to end first.
 * It is cancelled if another file or sheet takes the stage, or waits for an answer, meanwhile.
 */
function withResult<Result>(
  store: Store,
  what: Export,
  work: (input: ExportInput, progress: Progress) => Promise<Result>,
): Promise<Result | undefined> {
  const { task: reading, draft, held, staged } = store.part(createReadings);
  const sheetOf = (table: Reading | null): string => `${table?.source.id} ${table?.source.options.sheet}`;
  const shownSheet = (): string => sheetOf(draft.value ?? staged.value);
  const asked = shownSheet();
  return store.part(createExports)[what].run(
    async (progress) => {
      await reading.idle();
      await store.part(createSearch).finish(progress.signal);
      const document = store.document.value;
      if (document.source.kind !== 'table' || draft.value) return;
      const result = await work({ source: document.source, run: document.runs[0] }, progress);
      if (what !== 'python') store.markKept(document);
      return result;
    },
    () => !held.value && shownSheet() === asked,
  );
}

/** `penguins.csv` gives `penguins-clusters.csv`. */
export function exportedFile(
  store: Store,
  what: 'clusters' | 'centroids',
): Promise<{ blob: Blob; name: string } | undefined> {
  return withResult(store, what, async (input, progress) => {
    const blob = await store.call(what === 'clusters' ? 'exportRows' : 'exportCentroids', input, progress);
    return {
      blob,
      name: `${traitsOf(input.source).fileStem}-${what}.${blob.type === 'text/csv' ? 'csv' : 'tsv'}`,
    };
  });
}

export function exportedPython(store: Store): Promise<string | undefined> {
  return withResult(store, 'python', (input, progress) => store.call('exportPython', input, progress));
}
