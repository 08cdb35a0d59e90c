import { type Assigner, createAssigner } from '../kmeans/assigner.ts';
import type { Points } from '../kmeans/points.ts';
import type { Start } from '../kmeans/starts.ts';
import type { Dataset } from './dataset.ts';
import type { Ending, StepRecord } from './frame.ts';
import { recordSteps, startOf, withoutClusters } from './history.ts';
import type { Job } from './job.ts';
import type { RunSpec } from './request.ts';

/** A run's history, worked out as far as anyone has asked. It holds centroids; labels follow from them. */
export class Run {
  readonly points: Points;
  readonly spec: RunSpec;
  readonly steps: StepRecord[] = [];
  start: Start | null = null;
  ending: Ending | null = null;
  private failure: unknown = null;
  private readonly work: Generator<void, void>;
  private viewer: { readonly assigner: Assigner; centroids: Float64Array } | null = null;

  constructor(points: Points, spec: RunSpec) {
    this.points = points;
    this.spec = spec;
    this.work = this.workOut();
  }

  private *workOut(): Generator<void, void> {
    try {
      this.start = yield* startOf(this.points, this.spec);
      const records = recordSteps(this.points, this.spec, this.start);
      let next = records.next();
      for (; !next.done; next = records.next()) {
        this.steps.push(next.value);
        yield;
      }
      this.ending = next.value;
    } catch (error) {
      this.failure = error;
    }
  }

  /** Works until it is known whether a step follows `step`, and returns `step`, or the last one if sooner. */
  async reach(step: number, job: Job): Promise<number> {
    while (this.ending === null && this.steps.length <= step + 1) {
      this.work.next();
      if (this.failure) throw this.failure;
      await job.pause();
    }
    return Math.min(step, this.steps.length - 1);
  }

  /** A new array of the labels at a step that has been reached. */
  labelsAt(step: number): Int16Array {
    const { removed } = this.steps[step];
    if (step === 0) {
      const labels = this.start?.labels;
      return labels ? withoutClusters(labels, removed) : new Int16Array(this.points.count).fill(-1);
    }
    const { centroids } = this.steps[step % 2 === 1 ? step : step - 1];
    if (this.viewer?.centroids.length !== centroids.length) {
      const k = centroids.length / this.points.dimensions;
      const assigner = createAssigner(this.points, k, this.spec.rules.centre);
      assigner.assign(centroids);
      this.viewer = { assigner, centroids };
    } else if (this.viewer.centroids !== centroids) {
      this.viewer.assigner.assign(centroids);
      this.viewer.centroids = centroids;
    }
    return withoutClusters(this.viewer.assigner.labels, removed);
  }
}

/** As many as can be on screen together. */
const RUNS_KEPT = 2;

let kept: { readonly key: string; readonly run: Run }[] = [];

/** The run that `spec` describes, carried on from where it has got to if it was asked for lately. */
export function runOf(dataset: Dataset, spec: RunSpec, place = 0): Run {
  const key = JSON.stringify(spec);
  kept = kept.filter(({ run }) => run.points === dataset.points).slice(0, RUNS_KEPT);
  const run = kept.find((entry) => entry.key === key)?.run ?? new Run(dataset.points, spec);
  kept[Math.min(place, kept.length)] = { key, run };
  return run;
}
