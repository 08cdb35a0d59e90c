import { batch, computed, signal } from '@preact/signals';
import { type Problem, ProblemError, toProblem } from '../data/problem.ts';
import { parseTyped, writeTyped } from '../data/typed/typed.ts';
import { changeData } from './actions.ts';
import { LIMITS, playing, type Settings, settings } from './settings.ts';
import { recall, store } from './storage.ts';
import { replacedWork } from './undo.ts';

export type Field = 'points' | 'centroids';
export type Texts = Readonly<Record<Field, string>>;

/** A typing mistake, and the box that it is in. */
export const mistake = signal<(Problem & { readonly field: Field }) | null>(null);

/** What has been typed, and what that `gave` on screen, which is null until it has been worked out. */
const draft = signal<{ readonly texts: Texts; readonly gave: Texts | null } | null>(
  JSON.parse(recall('homework') ?? 'null'),
);

// Not at every key, which would be slow on a long text. A reload hides the page first.
document.addEventListener('visibilitychange', () => store('homework', JSON.stringify(draft.value)));

/** The typed data on screen, written out plainly. */
const written = computed((): Texts => {
  if (settings.data.value !== 'typed') return { points: '', centroids: '' };
  return {
    points: writeTyped({
      rows: settings.points.value,
      names: settings.names.value,
      columns: settings.columns.value,
    }),
    centroids: writeTyped({ rows: settings.centroids.value, names: null, columns: null }),
  };
});

/** Whether the boxes hold something that the picture and the tables do not show yet. */
export const unworked = computed(() => draft.value?.gave === null);

/** The user's own text, for as long as it is unfinished or describes what is on screen. */
export const texts = computed((): Texts => {
  const kept = draft.value;
  if (!kept) return written.value;
  if (!kept.gave || settings.data.value !== 'typed') return kept.texts;
  if (kept.gave.points !== written.value.points) return written.value;
  if (kept.gave.centroids === written.value.centroids) return kept.texts;
  return { ...kept.texts, centroids: written.value.centroids };
});

export function type(field: Field, text: string): void {
  draft.value = { texts: { ...texts.value, [field]: text }, gave: null };
}

/** Runs `read`, blaming one of the boxes for whatever it throws. */
function blaming<Value>(field: Field, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw { ...toProblem(error), field };
  }
}

/** The settings for typed points and starting centroids. Throws a problem that names the box. */
function readHomework(typed: Texts): Partial<Settings> {
  const { rows, names, columns } = blaming('points', () => {
    const parsed = parseTyped(typed.points);
    if (parsed.rows.length === 0) throw new ProblemError('homework-no-points');
    return parsed;
  });
  return blaming('centroids', () => {
    let points = rows;
    let centroids = namedRows(typed.centroids, rows, names) ?? parseTyped(typed.centroids).rows;
    if (centroids.length === 0) throw new ProblemError('homework-no-centroids');
    // Textbooks print a one-dimensional exercise as "2, 4, 10, 12" and "2, 4", which fits no other reading.
    const lone = points.length === 1 && !names && !columns;
    if (
      lone &&
      centroids.flat().length < points[0].length &&
      (centroids.length === 1 || centroids[0].length === 1)
    ) {
      [points, centroids] = [points, centroids].map((lists) => lists.flat().map((value) => [value]));
    }
    if (centroids.length > LIMITS.k) throw new ProblemError('tooManyCentroids', { limit: LIMITS.k });
    const [found, expected] = [centroids[0].length, points[0].length];
    if (found !== expected) throw new ProblemError('homework-dimensions', { found, expected });
    return { data: 'typed', points, names, columns, start: 'given', centroids };
  });
}

/** Exercises often start from points that they name: "A1, B1, C1". Null if the text is not such a list. */
function namedRows(text: string, rows: number[][], names: readonly string[] | null): number[][] | null {
  const named = text
    .normalize('NFKC')
    .split(/[\s,;、]+/)
    .filter(Boolean);
  if (!names || !named.every((name) => /^\D/.test(name) && names.includes(name))) return null;
  return named.map((name) => rows[names.indexOf(name)]);
}

/** Puts the typed exercise on the stage at its first assign step, or points out the mistake. */
export function workOut(): void {
  const typed = texts.value;
  batch(() => {
    try {
      const exercise = readHomework(typed);
      const revised = settings.data.value === 'typed';
      const overlays = revised ? settings.overlays.value : (['regions', 'lines'] as const);
      playing.value = false;
      changeData({ ...exercise, overlays, step: 1, look: null, compare: null, lesson: null });
      draft.value = { texts: typed, gave: written.value };
      mistake.value = null;
      // Revising an exercise can be undone too, but is no surprise to be warned of.
      if (revised) replacedWork.value = false;
    } catch (error) {
      mistake.value = error as Problem & { field: Field };
    }
  });
}
