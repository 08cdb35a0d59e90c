import { batch, computed, signal } from '@preact/signals';
import { ORIGINAL } from '../data/generated/original.ts';
import type { Stroke } from '../data/generated/strokes.ts';
import { ProblemError } from '../data/problem.ts';
import { countAfter, countAtStart, type Edit, stepOfEdit } from '../worker/request.ts';
import { NEW_RUN } from './actions.ts';
import { finished } from './playback.ts';
import { report } from './problems.ts';
import { runRequest } from './request.ts';
import { change, isBrushable, LIMITS, playing, settings, snapshot } from './settings.ts';
import { currentFrames } from './shown.ts';
import { remember } from './undo.ts';

export type Tool = 'draw' | 'erase' | 'centroid';

type Unstepped<Each> = Each extends Edit ? Omit<Each, 'step'> : never;

/** An edit by hand, before it is tied to a step. */
type Change = Unstepped<Exclude<Edit, { kind: 'best' }>>;

export const brushable = computed(() => isBrushable({ data: settings.data.value, n: settings.n.value }));

export const chosenTool = signal<Tool | null>(null);

/** What a press on the stage does, besides dragging a centroid. */
export const tool = computed(() =>
  chosenTool.value === 'centroid' || brushable.value ? chosenTool.value : null,
);

export function toggleTool(wanted: Tool): void {
  chosenTool.value = tool.value === wanted ? null : wanted;
}

export function putToolDown(): void {
  chosenTool.value = null;
}

/** The brush's radius in CSS pixels. */
export const brushRadius = signal(28);

/**
 * Begins an edit of one run at the step on screen, which discards the later steps.
 * Returns the function that makes it; called again, as in a drag, it replaces its earlier change.
 */
export function beginEdit(run: number): ((change: Change) => void) | null {
  const frame = currentFrames.value?.[run];
  // Quick clicks can come before the frame of the last one. The step is then the one that it asked for.
  const step = frame?.step ?? settings.step.value;
  const spec = runRequest.value?.runs[run];
  if (!spec || frame?.picking || step === Infinity) return null;
  const key = run === 0 ? 'edits' : 'compareEdits';
  const earlier = settings[key].value.filter((edit) => stepOfEdit(edit) <= step);
  const { centroids, start, select } = snapshot();
  const placedStart = run === 0 && step === 0 && start === 'given' && earlier.length === 0;
  const k = earlier.reduce(countAfter, countAtStart(spec.start));
  let begun = false;

  return (made) =>
    batch(() => {
      if (made.kind === 'add' && k >= LIMITS.k) {
        return report(new ProblemError('tooManyCentroids', { limit: LIMITS.k }));
      }
      if (made.kind !== 'add' && made.cluster >= k) return;
      if (!begun) remember();
      begun = true;
      playing.value = false;
      const edit: Edit = { ...made, step };
      change({ step: stepOfEdit(edit), pick: null });
      if (made.kind === 'add' && k >= ORIGINAL.k) change({ look: 'annotated' });
      if (made.kind === 'remove' && select?.kind === 'centroid') change({ select: null });
      if (!placedStart) return change({ [key]: [...earlier, edit] });
      // A start placed by hand is itself the list of centroids, so the edit goes straight into it.
      const at = made.kind === 'add' ? centroids.length : made.cluster;
      const placed = centroids.toSpliced(at, made.kind === 'add' ? 0 : 1, ...('to' in made ? [made.to] : []));
      change({ ...NEW_RUN, centroids: placed });
    });
}

/** Begins a stroke of the brush, and returns the function that lengthens it by some x, y pairs. */
export function beginStroke(stroke: Stroke): (more: readonly number[]) => void {
  const earlier = settings.strokes.value;
  const room = 2 * LIMITS.brushMarks - earlier.reduce((sum, { path }) => sum + path.length, 0);
  // On a finished run the clusters follow the brush; otherwise the run waits at its start.
  const step = finished.value ? Infinity : 0;
  let path = stroke.path;

  return (more) =>
    batch(() => {
      if (path.length + more.length > room) {
        return report(new ProblemError('tooManyMarks', { limit: LIMITS.brushMarks }));
      }
      if (path.length === 0) remember();
      path = [...path, ...more];
      playing.value = false;
      const edits = settings.edits.value.filter((edit) => edit.step === 0);
      change({ ...NEW_RUN, edits, step, select: null, strokes: [...earlier, { ...stroke, path }] });
    });
}
