/** How long the worker computes before it looks at its messages, in milliseconds. */
const SLICE = 12;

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

/** A message to ourselves, because timers are slowed in a hidden tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

export function createJob(
  id: number,
  signal: AbortSignal,
  post: (message: JobMessage) => void,
): Job<unknown> {
  let sliceEnd = performance.now() + SLICE;
  return {
    signal,
    async pause(fraction) {
      if (performance.now() >= sliceEnd) {
        if (fraction !== undefined) post({ job: id, fraction });
        await nextTask();
        sliceEnd = performance.now() + SLICE;
      }
      signal.throwIfAborted();
    },
    report: (news) => post({ job: id, news }),
  };
}
