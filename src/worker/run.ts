import { originalStart } from '../data/generated/original.ts';
import type { Assigner } from '../kmeans/assign/assigner.ts';
import { createAssigner } from '../kmeans/assign/create.ts';
import type { Points } from '../kmeans/points.ts';
import { toRows } from '../kmeans/points.ts';
import { distanceOf } from '../kmeans/rules.ts';
import type { Start } from '../kmeans/start/starts.ts';
import { finish } from '../kmeans/work.ts';
import { keep, latest } from './cache.ts';
import type { Dataset } from './dataset.ts';
import type { Ending, StepRecord } from './frame.ts';
import { type Departure, depart, recordSteps, startOf, withoutClusters } from './history.ts';
import type { Job } from './job.ts';
import type { Edit } from './request.ts';
import { type RunSpec, runKey } from './request.ts';
import { iterationOf, stepOfEdit } from './steps.ts';

/** The edits, in groups that each appear at one step. */
function groupsOf({ edits }: RunSpec): Edit[][] {
  const groups: Edit[][] = [];
  for (const edit of edits) {
    const last = groups.at(-1);
    if (last && stepOfEdit(last[0]) === stepOfEdit(edit)) last.push(edit);
    else groups.push([edit]);
  }
  return groups;
}

/** A run's history, worked out as far as anyone has asked. It holds centroids; labels follow from them. */
export class Run {
  readonly points: Points;
  readonly spec: RunSpec;
  readonly key: string;
  steps: StepRecord[] = [];
  start: Start | null = null;
  ending: Ending | null = null;
  private readonly groups: readonly Edit[][];
  /** For each group of edits so far, the step that it was made on, as it was before. */
  private editedSteps: StepRecord[] = [];
  private failure: unknown = null;
  private readonly work: Generator<void, void>;
  private viewer: { readonly assigner: Assigner; centroids: Float64Array } | null = null;

  /** `earlier` is a run on the same points, whose steps are taken over for as long as they are the same. */
  constructor(points: Points, spec: RunSpec, earlier?: Run) {
    this.points = points;
    this.spec = spec;
    this.key = runKey(spec);
    this.groups = groupsOf(spec);
    const unedited = (run: RunSpec): string => runKey({ ...run, edits: [] });
    if (earlier && unedited(earlier.spec) === unedited(spec)) this.takeOver(earlier);
    this.work = this.workOut();
  }

  /** Only up to an edit: Lloyd's algorithm sets out afresh from each, so the steps come out the same. */
  private takeOver(earlier: Run): void {
    for (const [i, group] of this.groups.entries()) {
      const [from, theirs] = [group[0].step, earlier.groups.at(i)];
      const untouched = !theirs || stepOfEdit(theirs[0]) > from;
      const step = untouched ? earlier.steps[from] : theirs[0].step === from && earlier.editedSteps[i];
      if (!step) break;
      this.editedSteps.push(step);
      if (JSON.stringify(theirs) !== JSON.stringify(group)) break;
    }
    const last = this.editedSteps.at(-1);
    if (!last) return;
    this.steps = [...earlier.steps.slice(0, this.groups[this.editedSteps.length - 1][0].step), last];
    [this.start, this.viewer, earlier.viewer] = [earlier.start, earlier.viewer, null];
  }

  private *workOut(): Generator<void, void> {
    let departure = this.editedSteps.length > 0 ? this.edit() : yield* this.begin();
    for (;;) {
      const until = this.groups.at(this.editedSteps.length)?.[0].step;
      const records = recordSteps(this.points, this.spec.rules, departure);
      let next = records.next();
      for (; !next.done; next = records.next()) {
        if (next.value) this.steps.push(next.value);
        if (next.value && this.steps.length - 1 === until) break;
        yield;
      }
      if (next.done) {
        this.ending = next.value === 'noCentroids' && !this.start ? 'tooFewPoints' : next.value;
        return;
      }
      this.editedSteps.push(this.steps[this.steps.length - 1]);
      departure = this.edit();
    }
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

  /** Makes the edits of the last step so far. On an even step, the result takes that step's place. */
  private edit(): Departure {
    const edits = this.groups[this.editedSteps.length - 1];
    const from = { ...this.steps[edits[0].step], labels: this.labelsAt(edits[0].step) };
    this.steps.length = stepOfEdit(edits[0]);
    return depart(this.points, this.spec.rules, from, edits);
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
  async reach(step: number, job: Pick<Job, 'pause'>): Promise<number> {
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

/** The run that `spec` describes, carried on from where it has got to if it was asked for lately. */
export function runOf({ points, original }: Dataset, spec: RunSpec, pane = 0): Run {
  const { start } = spec;
  // On its own points, random positions are those that the original drew.
  const own: RunSpec =
    original && start.method === 'positions'
      ? {
          ...spec,
          start: { ...start, method: 'given', centroids: toRows(originalStart(start.seed, start.k), 2) },
        }
      : spec;
  const kept = (latest<Run[]>('runs') ?? []).filter((run) => run.points === points);
  const key = runKey(own);
  const run = kept.find((known) => known.key === key) ?? new Run(points, own, kept[pane]);
  keep('runs', kept.toSpliced(pane, 1, run));
  return run;
}
