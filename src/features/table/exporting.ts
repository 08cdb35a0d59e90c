import { traitsOf } from '../../data/source.ts';
import type { ImportedTable } from '../../data/table/kind.ts';
import { createSearch } from '../../state/search.ts';
import type { Store } from '../../state/store.ts';
import type { Progress, Task } from '../../state/task.ts';
import type { ExportInput } from '../../worker/table/exports.ts';
import type { Reading } from './reading.ts';
import { createReadings } from './reading.ts';

const EXPORTS = ['clusters', 'excel', 'centroids', 'python'] as const;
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
      return work({ source: document.source, run: document.runs[0] }, progress);
    },
    () => !held.value && shownSheet() === asked,
  );
}

/**
 * `penguins.csv` gives `penguins-clusters.csv`, and the sheet May of `sales.xlsx` gives `sales-May-clusters.csv`.
 * With `newRows`, it is their export.
 */
export function exportedFile(
  store: Store,
  what: Exclude<Export, 'python'>,
  newRows?: ImportedTable,
): Promise<{ blob: Blob; name: string } | undefined> {
  return withResult(store, what, async (input, progress) => {
    const document = store.document.value;
    const rows = { ...input, excel: what === 'excel' };
    const { blob, extension, sheet } = await (what === 'centroids'
      ? store.call('exportCentroids', input, progress)
      : newRows
        ? store.call('exportAssigned', { ...rows, file: newRows }, progress)
        : store.call('exportRows', rows, progress));
    if (!newRows) store.markKept(document);
    const parts = [
      traitsOf(newRows ?? input.source).fileStem,
      sheet,
      what === 'centroids' ? what : 'clusters',
    ];
    return { blob, name: `${parts.filter(Boolean).join('-')}.${extension}` };
  });
}

export function exportedPython(store: Store): Promise<string | undefined> {
  return withResult(store, 'python', (input, progress) => store.call('exportPython', input, progress));
}
