import { nextTask, TIME_SLICE } from '../kmeans/async.ts';

/** One call from the page. `News` is what it can report before it ends. */
export interface Job<News = never> {
  readonly signal: AbortSignal;
  /** Once a time slice is used up, reports progress (0 to 1) and lets other calls run. Throws if cancelled. */
  pause(fraction?: number): Promise<void>;
  report(news: News): void;
}

/** What the worker posts about a running job. */
export type JobMessage =
  { readonly job: number; readonly fraction: number } | { readonly job: number; readonly news: unknown };

export function createJob(
  id: number,
  signal: AbortSignal,
  post: (message: JobMessage) => void,
): Job<unknown> {
  let sliceEnd = performance.now() + TIME_SLICE;
  return {
    signal,
    async pause(fraction) {
      if (performance.now() >= sliceEnd) {
        if (fraction !== undefined) post({ job: id, fraction });
        await nextTask();
        sliceEnd = performance.now() + TIME_SLICE;
      }
      signal.throwIfAborted();
    },
    report: (news) => post({ job: id, news }),
  };
}
