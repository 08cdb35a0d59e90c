/** Long work calls `pause` often. It lets other messages in, reports progress and throws once cancelled. */
export interface Pauser {
  pause(fraction?: number): Promise<void>;
}

/** Long work, which yields wherever it can be interrupted, with its progress from 0 to 1 where that is known. */
export type Pausable<Result> = Generator<number | undefined, Result, void>;

export async function withPauses<Result>(work: Pausable<Result>, job: Pauser): Promise<Result> {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
    await job.pause(next.value);
  }
}
