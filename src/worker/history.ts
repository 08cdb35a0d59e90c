import { originalStart } from '../data/original.ts';
import { errorOf } from '../kmeans/centres.ts';
import { type LloydStep, lloydSteps } from '../kmeans/lloyd.ts';
import { type Points, toRows } from '../kmeans/points.ts';
import { chooseStart, type Start } from '../kmeans/starts.ts';
import type { Ending, StepRecord } from './frame.ts';
import { type Edit, type RunSpec, stepOfEdit } from './request.ts';

const NOTHING_HAPPENED = { switched: 0, relocated: [], stayed: [], removed: [] } as const;

/** The labels once the `removed` clusters are gone: their points have none, and later clusters move up. */
export function withoutClusters(labels: ArrayLike<number>, removed: readonly number[]): Int16Array {
  const left = new Int16Array(labels);
  for (const cluster of removed) {
    for (let i = 0; i < left.length; i++) {
      if (left[i] >= cluster) left[i] = left[i] === cluster ? -1 : left[i] - 1;
    }
  }
  return left;
}

/** A step from which Lloyd's algorithm sets out: the start, or an edit. */
interface Departure {
  readonly record: StepRecord;
  readonly labels: Int16Array | undefined;
}

function depart(
  points: Points,
  spec: RunSpec,
  step: number,
  from: { readonly centroids: Float64Array; readonly labels: ArrayLike<number> | null },
): Departure {
  const rows: (readonly number[])[] = toRows(from.centroids, points.dimensions);
  const removed: number[] = [];
  for (const edit of spec.edits.filter((edit) => stepOfEdit(edit) === step)) {
    if (edit.kind === 'add') rows.push(edit.to);
    else if (edit.cluster >= rows.length) continue;
    else if (edit.kind === 'move') rows[edit.cluster] = edit.to;
    else {
      rows.splice(edit.cluster, 1);
      removed.push(edit.cluster);
    }
  }
  const centroids = Float64Array.from(rows.flat());
  const labels = from.labels ? withoutClusters(from.labels, removed) : undefined;
  const sizes = rows.map(() => 0);
  for (const label of labels ?? []) if (label >= 0) sizes[label]++;
  const sse = labels && !labels.includes(-1) ? errorOf(points, labels, centroids, spec.rules.centre) : null;
  const phase = step === 0 ? 'start' : 'edit';
  return { record: { ...NOTHING_HAPPENED, phase, centroids, sizes, sse, removed }, labels };
}

function recordOf(step: LloydStep, switched: number): StepRecord {
  const { phase, centroids, relocated, stayed } = step;
  return {
    phase,
    centroids,
    relocated,
    stayed,
    switched,
    sizes: [...step.sizes],
    sse: step.sse(),
    removed: [],
  };
}

/** The start that `spec` asks for, or null if it has to be picked from more points than there are. */
export function* startOf(points: Points, { start, rules }: RunSpec): Generator<void, Start | null> {
  const given = (centroids: Float64Array): Start => ({ centroids, rows: null, labels: null });
  if (start.method === 'given') return given(Float64Array.from(start.centroids.flat()));
  if (start.method === 'original') return given(originalStart(start.seed, start.k));
  if (start.k > points.count) return null;
  return yield* chooseStart(points, start.k, start.method, start.seed, rules.centre);
}

/** Every step of a run: Lloyd's algorithm from the start, setting out afresh after each edit. */
export function* recordSteps(
  points: Points,
  spec: RunSpec,
  start: Start | null,
): Generator<StepRecord, Ending> {
  const edited = (test: (edit: Edit) => boolean): boolean => spec.edits.some(test);
  let step = 0;
  let departure: Departure | null = depart(
    points,
    spec,
    0,
    start ?? { centroids: new Float64Array(0), labels: null },
  );
  let converged = false;

  while (departure) {
    const { record, labels }: Departure = departure;
    yield record;
    if (points.count === 0) return 'noPoints';
    if (record.centroids.length === 0) return start ? 'noCentroids' : 'tooFewPoints';
    departure = null;
    let switched = 0;
    for (const next of lloydSteps(points, { centroids: record.centroids, labels }, spec.rules)) {
      step++;
      converged = next.converged;
      if (next.phase === 'assign') {
        switched = next.switched;
        yield recordOf(next, switched);
      }
      if (edited((edit) => edit.step === step)) {
        step += step % 2;
        departure = depart(points, spec, step, { centroids: next.centroids, labels: next.labels() });
        break;
      }
      if (next.phase === 'update') yield recordOf(next, switched);
    }
  }
  return converged ? 'converged' : 'capped';
}
