import { transfer } from 'comlink';
import { NearestCentroid } from '../kmeans/assign/nearest.ts';
import { Metric } from '../kmeans/measure/metric.ts';
import { distanceOf } from '../kmeans/rules.ts';
import { pickChances, type StartMethod } from '../kmeans/start/starts.ts';
import { drawingIdOf, drawingOf, loadDataset } from './dataset.ts';
import { type Frame, MOST_MARKED_POINTS, type Picking, type Shown, type Timeline } from './frame.ts';
import type { Job } from './job.ts';
import type { RunRequest, Selection, ShowRequest } from './request.ts';
import { type Run, runOf } from './run.ts';
import { isAssignStep, iterationOf, nextUpdateStep, stepOfEdit, updateStepOf } from './steps.ts';
import { centroidWorking, pointWorking } from './working.ts';

/** Counting ties takes every point's distance to every centroid: at most this many coordinates. */
const MOST_TIE_WORK = 100_000;
/** A trail holds at most this many coordinates; a longer one is thinned evenly. */
const MOST_TRAIL_VALUES = 6000;
/** Milliseconds between reports of a growing timeline. */
const TIMELINE_PERIOD = 100;
/** The least between frames on the way to a far step. */
const INTERIM_PERIOD = 400;

/** The points that changed cluster in the assign step of this iteration. */
function switchedRows(run: Run, step: number): Uint32Array | null {
  if (run.points.count > MOST_MARKED_POINTS) return null;
  const { phase } = run.steps[step];
  if (phase === 'start' || phase === 'edit') return new Uint32Array(0);
  const assign = phase === 'update' ? step - 1 : step;
  const before = run.labelsAt(assign - 1);
  const after = run.labelsAt(assign);
  return Uint32Array.from([...before.keys()].filter((row) => before[row] >= 0 && before[row] !== after[row]));
}

function countTies({ points, spec, steps }: Run, step: number): number | null {
  const { phase, centroids, sizes } = steps[step];
  if (phase !== 'assign' || points.count * centroids.length > MOST_TIE_WORK) return null;
  const { values, dimensions } = points;
  const rule = new NearestCentroid(new Metric(dimensions, distanceOf(spec.rules)), sizes.length).use(
    centroids,
  );
  let ties = 0;
  for (let offset = 0; offset < values.length; offset += dimensions) {
    rule.find(values, offset);
    if (rule.tied(values, offset).length > 1) ties++;
  }
  return ties;
}

function countMoved({ points, steps }: Run, step: number): number {
  if (steps[step].phase !== 'update') return 0;
  const moved = new Set<number>();
  steps[step].centroids.forEach((value, i) => {
    if (value !== steps[step - 1].centroids[i]) moved.add(Math.floor(i / points.dimensions));
  });
  return moved.size;
}

/** The earlier positions of the centroids, back to the last step that renumbered them. */
function trailTo({ steps }: Run, step: number): Float64Array[] {
  const trail: Float64Array[] = [];
  const completed = iterationOf(isAssignStep(step) ? step - 1 : step);
  for (let i = completed; i > 0 && steps[updateStepOf(i)].removed.length === 0; i--) {
    trail.push(steps[updateStepOf(i - 1)].centroids);
  }
  const stride = Math.ceil((trail.length * steps[step].centroids.length) / MOST_TRAIL_VALUES);
  return trail.reverse().filter((_, i) => i % stride === 0);
}

/** The rows that the start picked one by one, unless it was edited afterwards. */
function pickedRows({ start, spec }: Run): readonly number[] {
  return spec.edits.some((edit) => stepOfEdit(edit) === 0) ? [] : (start?.rows ?? []);
}

function pickingAt(run: Run, pick: number | null): Picking | null {
  const rows = pickedRows(run);
  if (pick === null || pick >= rows.length) return null;
  // Only a start method picks rows.
  const method = run.spec.start.method as StartMethod;
  const chances = pickChances(run.points, rows.slice(0, pick), method, distanceOf(run.spec.rules));
  const greatest = chances.reduce((most, chance) => Math.max(most, chance), 0);
  return { picked: pick, chances: new Float32Array(chances), greatest };
}

function workingOf(
  run: Run,
  frame: Pick<Frame, 'centroids' | 'labels'>,
  selection: Selection,
): Frame['working'] {
  const { points } = run;
  const { rules } = run.spec;
  const k = frame.centroids.length / points.dimensions;
  if (selection.kind === 'centroid') {
    return selection.index < k ? centroidWorking(points, frame.labels, selection.index, rules.centre) : null;
  }
  const exists = selection.index < points.count && k > 0;
  return exists ? pointWorking(points, selection.index, frame.centroids, distanceOf(rules)) : null;
}

function frameOf(run: Run, step: number, request: ShowRequest, pane: number): Frame {
  const record = run.steps[step];
  const picking = step === 0 ? pickingAt(run, request.pick) : null;
  const k = picking?.picked ?? record.sizes.length;
  const state = {
    switchedRows: request.rings ? switchedRows(run, step) : null,
    labels: run.labelsAt(step),
    centroids: record.centroids.subarray(0, k * run.points.dimensions),
    sizes: record.sizes.slice(0, k),
    weights: record.weights.slice(0, k),
  };
  return {
    ...record,
    ...state,
    step,
    iteration: run.iterationAt(step),
    centre: run.spec.rules.centre,
    distance: distanceOf(run.spec.rules),
    ending: step === run.steps.length - 1 ? run.ending : null,
    ties: countTies(run, step),
    moved: countMoved(run, step),
    trail: request.trails ? trailTo(run, step) : [],
    picks: pickedRows(run).length,
    picking,
    working: request.selection?.run === pane ? workingOf(run, state, request.selection) : null,
  };
}

/** One step of each run in the request. On a long way there, it reports the steps that it has got to. */
export async function show(request: ShowRequest, job: Job<Shown>): Promise<Shown> {
  let due = performance.now() + INTERIM_PERIOD;
  const dataset = await loadDataset(request.source, job);
  const runs = request.runs.map((spec, pane) => runOf(dataset, spec, pane));
  let drawn = drawingIdOf(dataset, request.axes) === request.drawingId;
  const shownAt = async (step: number): Promise<Shown> => {
    const frames: Frame[] = [];
    for (const [pane, run] of runs.entries())
      frames.push(frameOf(run, await run.reach(step, job), request, pane));
    const view = drawn ? null : await drawingOf(dataset, request.axes);
    drawn = true;
    return { view, frames };
  };

  const pending = (step: number): boolean =>
    runs.some((run) => run.ending === null && run.steps.length <= step + 1);
  for (
    let step = 0;
    nextUpdateStep(step) < request.step && pending(request.step);
    step = nextUpdateStep(step)
  ) {
    if (!pending(step)) continue;
    for (const run of runs) await run.reach(step, job);
    const now = performance.now();
    if (now < due) continue;
    job.report(await shownAt(step));
    // Showing the way must not take much of the time for getting there.
    due = performance.now() + Math.max(INTERIM_PERIOD, 4 * (performance.now() - now));
  }
  const { view, frames } = await shownAt(request.step);
  const arrays = [
    view?.positions,
    view?.space?.coordinates,
    view?.weights,
    ...(view?.photo?.copies.flatMap(({ pixels, rows }) => [pixels, rows]) ?? []),
    ...frames.flatMap((frame) => [frame.labels, frame.picking?.chances]),
  ];
  return transfer(
    { view, frames },
    arrays.flatMap((array) => (array ? [array.buffer as ArrayBuffer] : [])),
  );
}

/** Runs ahead to the end of each run, reporting the timelines as they grow. */
export async function timelines(request: RunRequest, job: Job<Timeline[]>): Promise<Timeline[]> {
  const dataset = await loadDataset(request.source, job);
  const runs = request.runs.map((spec, pane) => runOf(dataset, spec, pane));
  const soFar = (): Timeline[] =>
    runs.map((run) => ({ sse: run.steps.map((step) => step.sse), ended: run.ending !== null }));
  let reported = performance.now();
  for (let step = 0; runs.some((run) => run.ending === null); step++) {
    for (const run of runs) await run.reach(step, job);
    if (performance.now() - reported > TIMELINE_PERIOD) {
      job.report(soFar());
      reported = performance.now();
    }
  }
  return soFar();
}
