import type { Assigner } from '../kmeans/assign/assigner.ts';
import { createAssigner } from '../kmeans/assign/create.ts';
import type { Points } from '../kmeans/points.ts';
import { distanceOf } from '../kmeans/rules.ts';
import type { Start } from '../kmeans/start/starts.ts';
import { finish } from '../kmeans/work.ts';
import type { Dataset } from './dataset.ts';
import { type Ending, iterationOf, type StepRecord } from './frame.ts';
import { type Departure, depart, recordSteps, startOf, withoutClusters } from './history.ts';
import type { Job } from './job.ts';
import { type RunSpec, stepOfEdit } from './request.ts';

/** The run as it was before the last step that was edited. */
function beforeLastEdit(spec: RunSpec): RunSpec {
  const last = stepOfEdit(spec.edits[spec.edits.length - 1]);
  return { ...spec, edits: spec.edits.filter((edit) => stepOfEdit(edit) < last) };
}

/** A run's history, worked out as far as anyone has asked. It holds centroids; labels follow from them. */
export class Run {
  readonly points: Points;
  readonly spec: RunSpec;
  readonly key: string;
  readonly steps: StepRecord[] = [];
  start: Start | null = null;
  ending: Ending | null = null;
  /** The run that an edited one branches from. It is kept so that the next move of a drag need not redo it. */
  trunk: Run | null = null;
  private failure: unknown = null;
  private readonly work: Generator<void, void>;
  private viewer: { readonly assigner: Assigner; centroids: Float64Array } | null = null;

  /** `known` are runs on the same points, one of which may serve as the trunk. */
  constructor(points: Points, spec: RunSpec, known: readonly Run[]) {
    this.points = points;
    this.spec = spec;
    this.key = JSON.stringify(spec);
    if (spec.edits.length > 0) this.trunk = findOrCreate(points, beforeLastEdit(spec), known);
    this.work = this.workOut();
  }

  private *workOut(): Generator<void, void> {
    const departure = yield* this.trunk ? this.branch(this.trunk) : this.begin();
    if (!departure) return;
    const records = recordSteps(this.points, this.spec.rules, departure);
    let next = records.next();
    for (; !next.done; next = records.next()) {
      if (next.value) this.steps.push(next.value);
      yield;
    }
    this.ending = next.value === 'noCentroids' && !this.start ? 'tooFewPoints' : next.value;
  }

  private *begin(): Generator<void, Departure> {
    this.start = yield* startOf(this.points, this.spec);
    const centroids = this.start?.centroids ?? new Float64Array(0);
    return depart(
      this.points,
      this.spec.rules,
      { centroids, assignedTo: null, labels: this.startLabels() },
      [],
    );
  }

  /** Takes over the trunk's steps up to the edit. Null if the trunk ends before it, and so this run too. */
  private *branch(trunk: Run): Generator<void, Departure | null> {
    const edits = this.spec.edits.slice(trunk.spec.edits.length);
    const from = edits[0].step;
    for (let step = 0; step <= from; step++) {
      while (trunk.ending === null && trunk.steps.length <= step) yield trunk.advance();
      this.start = trunk.start;
      if (step >= trunk.steps.length) {
        this.ending = trunk.ending;
        return null;
      }
      if (step < stepOfEdit(edits[0])) this.steps.push(trunk.steps[step]);
    }
    const labels = trunk.labelsAt(from);
    // Memory must not grow with the number of edits.
    [this.viewer, trunk.viewer, trunk.trunk] = [trunk.viewer, null, null];
    return depart(this.points, this.spec.rules, { ...trunk.steps[from], labels }, edits);
  }

  private advance(): void {
    // A generator that has thrown would look finished to the next caller.
    if (this.failure) throw this.failure;
    try {
      this.work.next();
    } catch (error) {
      this.failure = error;
      throw error;
    }
  }

  /** Works until it is known whether a step follows `step`, and returns `step`, or the last one if sooner. */
  async reach(step: number, job: Job): Promise<number> {
    while (this.ending === null && this.steps.length <= step + 1) {
      this.advance();
      await job.pause();
    }
    return Math.min(step, this.steps.length - 1);
  }

  /** The iteration of a step that has been reached. The assign that closes a capped run belongs to the last one. */
  iterationAt(step: number): number {
    const closing = this.ending === 'capped' && step === this.steps.length - 1;
    return iterationOf(closing ? step - 1 : step);
  }

  private startLabels(): ArrayLike<number> {
    return this.start?.labels ?? new Int16Array(this.points.count).fill(-1);
  }

  /** A new array of the labels at a step that has been reached. */
  labelsAt(step: number): Int16Array {
    const { assignedTo: centroids, removed } = this.steps[step];
    if (!centroids) return withoutClusters(this.startLabels(), removed);
    if (this.viewer?.centroids.length !== centroids.length) {
      const k = centroids.length / this.points.dimensions;
      const assigner = finish(createAssigner(this.points, k, distanceOf(this.spec.rules)));
      finish(assigner.assign(centroids));
      this.viewer = { assigner, centroids };
    } else if (this.viewer.centroids !== centroids) {
      finish(this.viewer.assigner.assign(centroids));
      this.viewer.centroids = centroids;
    }
    return withoutClusters(this.viewer.assigner.labels, removed);
  }
}

function findOrCreate(points: Points, spec: RunSpec, known: readonly Run[]): Run {
  const key = JSON.stringify(spec);
  return known.find((run) => run.key === key) ?? new Run(points, spec, known);
}

/** The runs last asked for: one for each place on the stage. */
let kept: Run[] = [];

/** The run that `spec` describes, carried on from where it has got to if it was asked for lately. */
export function runOf({ points }: Dataset, spec: RunSpec, place = 0): Run {
  kept = kept.filter((run) => run.points === points);
  const run = findOrCreate(points, spec, [...kept, ...kept.flatMap(({ trunk }) => trunk ?? [])]);
  kept[Math.min(place, kept.length)] = run;
  return run;
}
