import { batch, computed, effect, untracked } from '@preact/signals';
import { change, PACES, playing, settings } from './settings.ts';
import { currentFrames, settled, timelines } from './shown.ts';

/** The furthest step that has been worked out. */
export const furthestStep = computed(() =>
  Math.max(
    0,
    ...timelines.value.map(({ sse }) => sse.length - 1),
    ...(currentFrames.value ?? []).map((frame) => frame.step),
  ),
);

/** The last step of the longest run, or Infinity until that is known. */
const lastStep = computed(() => {
  const known =
    currentFrames.value?.every((frame) => frame.ending) ||
    (timelines.value.length > 0 && timelines.value.every(({ ended }) => ended));
  return known ? furthestStep.value : Infinity;
});

/** The step asked for. It can be ahead of the screen, so quick presses all count. */
export const position = computed(() => Math.min(settings.step.value, lastStep.value));

/** How many stages step 0 has, if the start picks its centroids one by one. */
export const picks = computed(() => Math.max(0, ...(currentFrames.value ?? []).map((frame) => frame.picks)));

/** How many centroids have been picked, or null once the start is complete. */
const pick = computed(() => {
  const stage = settings.pick.value;
  return stage !== null && position.value === 0 && stage < picks.value ? stage : null;
});

export const atEnd = computed(() => pick.value === null && position.value === lastStep.value);
/** Whether a run that has steps is at its last. */
export const finished = computed(() => atEnd.value && position.value > 0);
/** The step to come back to: the end, once it is reached, however long the run then is. */
export const place = computed(() => (finished.value ? Infinity : position.value));
export const atBeginning = computed(() => position.value === 0 && (picks.value === 0 || pick.value === 0));

function advance(steps: number): void {
  if (pick.value === null) change({ step: Math.min(position.value + steps, lastStep.value), pick: null });
  else change({ step: 0, pick: pick.value + 1 < picks.value ? pick.value + 1 : null });
}

function pauseAnd(move: () => void): void {
  batch(() => {
    playing.value = false;
    move();
  });
}

export function seek(step: number): void {
  pauseAnd(() => change({ step, pick: null }));
}

export function reset(): void {
  seek(0);
}

export function stepForward(): void {
  pauseAnd(() => advance(1));
}

/** Undoes one phase. From step 0 it goes on back through the start's picks. */
export function stepBack(): void {
  if (position.value === Infinity) return;
  if (position.value > 0 || picks.value === 0) seek(Math.max(0, position.value - 1));
  else pauseAnd(() => change({ step: 0, pick: Math.max(0, (pick.value ?? picks.value) - 1) }));
}

/** When the next iteration is due, on the clock of performance.now(). Null means one pace from now. */
let due: number | null = null;

export function togglePlay(): void {
  batch(() => {
    const replay = !playing.value && atEnd.value;
    if (replay) change({ step: 0, pick: null });
    due = replay ? null : performance.now();
    playing.value = !playing.value;
  });
}

/** While playing, asks for the next iteration once the last one has arrived and its time is up. */
export function followPlay(): void {
  effect(() => {
    if (!playing.value || !settled.value) return;
    if (atEnd.value || !currentFrames.value) {
      playing.value = false;
      due = null;
      return;
    }
    const pace = PACES[settings.speed.value];
    const tick = (): void => {
      // Counted from when it was due, so that slow frames do not add up to a slower pace.
      due = Math.max(due ?? 0, performance.now() - pace / 2) + pace;
      untracked(() => advance(2 - (position.value % 2)));
    };
    if (pace === 0) {
      const frame = requestAnimationFrame(tick);
      return () => cancelAnimationFrame(frame);
    }
    due = Math.min(due ?? Infinity, performance.now() + pace);
    const timer = setTimeout(tick, due - performance.now());
    return () => clearTimeout(timer);
  });
}
