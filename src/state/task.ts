import { batch, effect, signal } from '@preact/signals';

/** What a workflow hands on to the calls that it makes. */
export interface Progress {
  readonly signal: AbortSignal;
  /** From 0 to 1. */
  readonly onProgress: (fraction: number) => void;
}

/** One kind of long work, with its progress, cancelling and errors. Starting it again cancels the last. */
export class Task {
  /** From 0 to 1 while the task runs, and otherwise null. */
  readonly progress = signal<number | null>(null);
  private controller: AbortController | null = null;
  private latest: Promise<unknown> = Promise.resolve();
  private readonly report: (error: unknown) => void;

  constructor(report: (error: unknown) => void) {
    this.report = report;
  }

  get running(): boolean {
    return this.progress.value !== null;
  }

  readonly cancel = (): void => {
    this.controller?.abort();
  };

  /**
   * Gives what `work` returns, or undefined if it failed or was cancelled. It is also cancelled as soon as
   * `wanted`, which may read signals, is false.
   */
  run<Result>(
    work: (progress: Progress) => Promise<Result>,
    wanted: () => boolean = () => true,
  ): Promise<Result | undefined> {
    const controller = new AbortController();
    const { signal } = controller;
    const onProgress = (fraction: number): void => {
      if (!signal.aborted) this.progress.value = fraction;
    };
    batch(() => {
      this.cancel();
      this.controller = controller;
      onProgress(0);
    });
    const ended = new Promise<Result | undefined>((resolve) => {
      let result: Result | undefined;
      const stopWatching = effect(() => void (wanted() || controller.abort()));
      const end = (): void => {
        stopWatching();
        this.progress.value = null;
        resolve(result);
      };
      if (signal.aborted) return end();
      signal.addEventListener('abort', end);
      work({ signal, onProgress })
        .then((value) => {
          result = value;
        })
        .catch((error) => signal.aborted || this.report(error))
        .then(() => controller.abort());
    });
    this.latest = ended;
    return ended;
  }

  /** Resolves once the task is no longer running, however often it is started again meanwhile. */
  async idle(): Promise<void> {
    while (this.progress.peek() !== null) await this.latest;
  }
}
