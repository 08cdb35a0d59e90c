import type { Rows } from '../data/dataset.ts';
import { labelsOf } from '../kmeans/assign/create.ts';
import { lloydSteps } from '../kmeans/lloyd.ts';
import { type Points, toRows } from '../kmeans/points.ts';
import { distanceOf, type Rules } from '../kmeans/rules.ts';
import { chooseStart, type Start, startFromGroups } from '../kmeans/start/starts.ts';
import { errorOf } from '../kmeans/update/centres.ts';
import { finish, type Work } from '../kmeans/work.ts';
import type { Ending, StepRecord } from './frame.ts';
import { countAtStart, type Edit, editedRows, type RunSpec } from './request.ts';
import { stepOfEdit } from './steps.ts';

/** A step from which Lloyd's algorithm sets out: the start, or an edit. */
export interface Departure {
  readonly record: StepRecord;
  readonly labels: Int16Array;
}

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

function flatten(rows: Rows): Float64Array {
  return Float64Array.from(rows.flat());
}

/** The start that `spec` asks for, or null if there are not the points for it. */
export function* startOf(points: Points, { start, rules }: RunSpec): Work<Start | null> {
  const given = (centroids: Float64Array): Start => ({ centroids, rows: null, labels: null });
  if (start.method === 'given') return given(flatten(start.centroids));
  if (start.method === 'groups') {
    if (start.labels.length !== points.count) return null;
    return yield* startFromGroups(points, Int32Array.from(start.labels), countAtStart(start), rules.centre);
  }
  if (start.k > points.count) return null;
  return yield* chooseStart(points, start.k, start.method, start.seed, rules);
}

/** The step that comes of making `edits`, which all appear at one step, to the state `from`. */
export function depart(
  points: Points,
  rules: Rules,
  from: Pick<StepRecord, 'centroids' | 'assignedTo'> & { readonly labels: ArrayLike<number> },
  edits: readonly Edit[],
): Departure {
  const distance = distanceOf(rules);
  let rows: Rows = toRows(from.centroids, points.dimensions);
  let { assignedTo, labels: before } = from;
  let removed: number[] = [];
  for (const edit of edits) {
    if ('cluster' in edit && edit.cluster >= rows.length) continue;
    rows = editedRows(rows, edit);
    if (edit.kind === 'remove') removed.push(edit.cluster);
    if (edit.kind === 'best') {
      // A search finds a whole clustering, so the points come with their centroids.
      assignedTo = flatten(rows);
      before = finish(labelsOf(points, assignedTo, distance));
      removed = [];
    }
  }

  const centroids = flatten(rows);
  const labels = withoutClusters(before, removed);
  const sizes = rows.map(() => 0);
  const weights = rows.map(() => 0);
  for (let row = 0; row < labels.length; row++) {
    if (labels[row] < 0) continue;
    sizes[labels[row]]++;
    weights[labels[row]] += points.weights?.[row] ?? 1;
  }
  const sse = labels.length > 0 && !labels.includes(-1) ? errorOf(points, labels, centroids, distance) : null;
  const last = edits.at(-1);
  const phase = !last || stepOfEdit(last) === 0 ? 'start' : last.kind === 'best' ? 'best' : 'edit';
  return {
    record: {
      phase,
      centroids,
      assignedTo,
      removed,
      sizes,
      weights,
      sse,
      switched: 0,
      relocated: [],
      stayed: [],
    },
    labels,
  };
}

/** A departure and every step of Lloyd's algorithm from there. Yields nothing while at work. */
export function* recordSteps(
  points: Points,
  rules: Rules,
  { record, labels }: Departure,
): Generator<StepRecord | undefined, Ending> {
  yield record;
  if (points.count === 0) return 'noPoints';
  if (record.centroids.length === 0) return 'noCentroids';
  let assignment = { assignedTo: record.centroids, switched: 0 };
  let ending: Ending = 'capped';
  for (const step of lloydSteps(points, { centroids: record.centroids, labels }, rules)) {
    if (!step) {
      yield;
      continue;
    }
    const { phase, centroids, sizes, weights, sse, relocated, stayed } = step;
    if (phase === 'assign') assignment = { assignedTo: centroids, switched: step.switched };
    yield { ...assignment, phase, centroids, sizes, weights, sse, relocated, stayed, removed: [] };
    ending = step.ending ?? ending;
  }
  return ending;
}
