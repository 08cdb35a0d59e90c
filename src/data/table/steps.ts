import type { Pauser } from './source.ts';

/** Long work, which yields wherever it can be interrupted, with its progress from 0 to 1 where that is known. */
export type Steps<Result> = Generator<number | undefined, Result, void>;

export async function withPauses<Result>(steps: Steps<Result>, job: Pauser): Promise<Result> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    await job.pause(step.value);
  }
}
