import { signal } from '@preact/signals';
import { call } from '../../worker/client.ts';
import type { ExportInput } from '../../worker/table/results.ts';
import { dataSpec, runRequest } from '../request.ts';
import { finishSearch } from './clustering.ts';

/** The export under way, if any. */
export const exporting = signal<{ readonly fraction: number; readonly controller: AbortController } | null>(
  null,
);

type Work<Result> = (
  input: ExportInput,
  options: { signal: AbortSignal; onProgress(fraction: number): void },
) => Promise<Result>;

/** Does some work on the finished result. It is cancelled if other data takes the stage while it waits. */
async function withResult<Result>(work: Work<Result>): Promise<Result> {
  exporting.value?.controller.abort();
  const controller = new AbortController();
  const onProgress = (fraction: number): void => {
    exporting.value = { fraction, controller };
  };
  controller.signal.addEventListener('abort', () => {
    exporting.value = null;
  });
  const data = dataSpec.value;
  onProgress(0);
  try {
    await finishSearch(() => data !== null && dataSpec.value === data && !controller.signal.aborted);
    const request = runRequest.value;
    if (data?.kind !== 'table' || request?.data !== data) throw new DOMException('', 'AbortError');
    return await work({ data, run: request.runs[0] }, { signal: controller.signal, onProgress });
  } finally {
    controller.abort();
  }
}

/** `penguins.csv` gives `penguins-clusters.csv`. */
export function exportedFile(what: 'clusters' | 'centroids'): Promise<{ blob: Blob; name: string }> {
  return withResult(async (input, options) => {
    const blob = await call(what === 'clusters' ? 'exportRows' : 'exportCentroids', input, options);
    const stem = input.data.source.name.replace(/\.\w+$/, '');
    return { blob, name: `${stem}-${what}.${blob.type === 'text/csv' ? 'csv' : 'tsv'}` };
  });
}

export function exportedPython(): Promise<string> {
  return withResult((input, options) =>
    call('exportPython', { ...input, hasFile: input.data.source.blob instanceof File }, options),
  );
}
