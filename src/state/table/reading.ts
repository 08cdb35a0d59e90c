import { batch, computed, signal } from '@preact/signals';
import { randomId } from '../../data/id.ts';
import { isWorkbook, type ReadOptions, type TableSource } from '../../data/table/source.ts';
import { DEFAULT_RULES } from '../../kmeans/rules.ts';
import { call, restartWorker } from '../../worker/client.ts';
import type { TableReport } from '../../worker/table/tables.ts';
import { changeData, startPickedByUser } from '../actions.ts';
import { report } from '../problems.ts';
import { startingK } from '../request.ts';
import { change, type Settings, settings } from '../settings.ts';
import { clusterAfter, recluster } from './clustering.ts';

export interface Reading {
  readonly source: TableSource;
  /** Null until the file has been read once. */
  readonly report: TableReport | null;
}

const FIRST_K = 3;
const IRIS = 'iris';

/** A table that is not on the stage: it is being read, has a problem, or waits for an answer. */
export const draft = signal<Reading | null>(null);
/** From 0 to 1 while a table is being read. */
export const readingProgress = signal<number | null>(null);

/** By source, so that a table which Undo brings back has its report with it. */
const reports = new WeakMap<TableSource, TableReport>();

export const staged = computed((): Reading | null => {
  const source = settings.table.value;
  return source && { source, report: reports.get(source) ?? null };
});

let controller: AbortController | null = null;

function stopReading(): void {
  controller?.abort();
  // The library that parses a workbook never pauses to notice.
  if (readingProgress.value !== null && draft.value?.report === null && isWorkbook(draft.value.source))
    restartWorker();
}

export function discardDraft(): void {
  stopReading();
  batch(() => {
    draft.value = null;
    readingProgress.value = null;
  });
}

function stage(table: TableSource, rowCount: number): void {
  // A link can name the built-in table and its columns, but no other way of reading it.
  const linkable = table.id === IRIS && Object.keys(table.options).length === 0;
  const data: Partial<Settings> = {
    table,
    data: linkable ? 'iris' : 'file',
    use: linkable ? table.columns : null,
  };
  if (table.blob === settings.table.value?.blob) {
    recluster({ ...data, axes: null, k: Math.min(startingK.value, rowCount) });
    return;
  }
  // This panel does not show the rules, so a new table must not inherit them from homework or a link.
  const rules = { ...DEFAULT_RULES, start: startPickedByUser(), lesson: null };
  const k = Math.min(FIRST_K, rowCount);
  clusterAfter(() =>
    changeData({ ...data, ...rules, k, scale: true, look: null, compare: null, compareCentre: null }),
  );
}

/** Reads a table and, if nothing is in doubt, clusters it. Until then the run on the stage stays as it is. */
async function read(source: TableSource, earlier: TableReport | null): Promise<void> {
  stopReading();
  controller = new AbortController();
  const { signal } = controller;
  const onProgress = (fraction: number): void => {
    readingProgress.value = fraction;
  };
  batch(() => {
    change({ panel: 'table' });
    draft.value = { source, report: earlier };
    onProgress(0);
  });
  try {
    const result = await call('describeTable', source, { signal, onProgress });
    readingProgress.value = null;
    reports.set(source, result);
    if (!result.problem && result.summary?.questions.length === 0) {
      stage(source, result.summary.rowsUsed);
      discardDraft();
    } else {
      draft.value = { source, report: result };
    }
  } catch (error) {
    if (!signal.aborted) discardDraft();
    report(error);
  }
}

export function openTable(blob: Blob, name: string): void {
  void read({ id: randomId(), blob, name, options: {}, columns: null }, null);
}

export function openPasted(text: string): void {
  if (text.trim()) openTable(new Blob([text]), 'pasted.csv');
}

async function irisSource(columns: readonly number[] | null): Promise<TableSource> {
  const { irisCsv } = await import('../../data/table/iris.ts');
  return {
    id: IRIS,
    blob: new Blob([irisCsv()]),
    name: 'iris.csv',
    options: {},
    columns: columns && [...columns],
  };
}

export function openIris(): void {
  irisSource(null).then((source) => read(source, null), report);
}

/** Supplies the table for a link or a lesson that names Iris, and leaves the rest of their settings alone. */
export async function supplyIris(signal: AbortSignal): Promise<void> {
  const table = await irisSource(settings.use.value);
  reports.set(table, await call('describeTable', table, { signal }));
  if (!signal.aborted) change({ table });
}

export function chooseColumns({ source, report: earlier }: Reading, columns: number[] | null): void {
  void read({ ...source, columns: columns?.toSorted((a, b) => a - b) ?? null }, earlier);
}

/** Reads the file again. What was chosen for another sheet, or for other columns, no longer applies. */
export function chooseOptions({ source, report: earlier }: Reading, patch: ReadOptions): void {
  const options = 'sheet' in patch ? patch : { ...source.options, ...patch };
  const otherColumns = 'sheet' in patch || 'separator' in patch || 'headerLine' in patch;
  void read({ ...source, options, columns: otherColumns ? null : source.columns }, earlier);
}
