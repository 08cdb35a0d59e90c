import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Rows } from '../../data/dataset.ts';
import type { Problem } from '../../data/problem.ts';
import { ProblemError, toProblem } from '../../data/problem.ts';
import { LIMITS } from '../../data/schemas.ts';
import type { Typed } from '../../data/typed/source.ts';
import { parseTyped, writeTyped } from '../../data/typed/typed.ts';
import type { Document } from '../../state/document.ts';
import type { Store } from '../../state/store.ts';
import type { Progress } from '../../state/task.ts';
import { assignStepOf } from '../../worker/steps.ts';
import type { WorkedIteration } from '../../worker/worksheet.ts';

export type Field = 'points' | 'centroids';
export type Texts = Readonly<Record<Field, string>>;
/** A typing mistake, and the box that it is in. */
type Mistake = Problem & { readonly field: Field };

export interface Exercise {
  /** The user's own text, for as long as it is unfinished or describes what is on screen. */
  readonly texts: ReadonlySignal<Texts>;
  /** Whether the boxes hold something that the picture and the tables do not show yet. */
  readonly unworked: ReadonlySignal<boolean>;
  readonly mistake: ReadonlySignal<Mistake | null>;
  type(field: Field, text: string): void;
  /** Puts the typed exercise on the stage at its first assign step, or points out the mistake. */
  workOut(): void;
}

/** Runs `read`, blaming one of the boxes for whatever it throws. */
function blaming<Value>(field: Field, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw { ...toProblem(error), field };
  }
}

/** Typed points and starting centroids. Throws a problem that names the box. */
function readHomework(typed: Texts): { source: Typed; centroids: Rows } {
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
    if (centroids.length > LIMITS.k) throw new ProblemError('too-many-centroids', { limit: LIMITS.k });
    const [found, expected] = [centroids[0].length, points[0].length];
    if (found !== expected) throw new ProblemError('homework-dimensions', { found, expected });
    return { source: { kind: 'typed', rows: points, names, columns, origin: 'user' }, centroids };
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

/** A typed document, written out plainly. */
function textsOf({ source, runs: [{ start }] }: Document): Texts {
  if (source.kind !== 'typed') return { points: '', centroids: '' };
  const rows = start.method === 'given' ? start.centroids : [];
  return { points: writeTyped(source), centroids: writeTyped({ rows, names: null, columns: null }) };
}

export function createExercise(store: Store): Exercise {
  const { storage } = store.surroundings;
  const mistake = signal<Mistake | null>(null);
  /** What has been typed, and what that `gave` on screen, which is null until it has been worked out. */
  const draft = signal<{ readonly texts: Texts; readonly gave: Texts | null } | null>(
    JSON.parse(storage.read('homework') ?? 'null'),
  );
  storage.keep('homework', () => JSON.stringify(draft.value));
  const written = computed(() => textsOf(store.document.value));
  const texts = computed((): Texts => {
    const kept = draft.value;
    if (!kept) return written.value;
    if (!kept.gave || !written.value.points) return kept.texts;
    if (kept.gave.points !== written.value.points) return written.value;
    if (kept.gave.centroids === written.value.centroids) return kept.texts;
    return { ...kept.texts, centroids: written.value.centroids };
  });

  function workOut(typed: Texts): void {
    const { source, centroids } = readHomework(typed);
    const revised = store.source.value.kind === 'typed';
    const start = { method: 'given', centroids, origin: 'user' } as const;
    store.apply(({ runs: [{ rules }] }) => ({ source, runs: [{ start, rules, edits: [], names: [] }] }));
    store.playback.seek(assignStepOf(1));
    store.view.set({ look: null, lesson: null, ...(!revised && { overlays: ['regions', 'lines'] }) });
    draft.value = { texts: typed, gave: written.value };
    mistake.value = null;
    // Revising an exercise can be undone too, but is no surprise to be warned of.
    if (revised) store.replacedWork.value = false;
  }

  return {
    texts,
    unworked: computed(() => draft.value?.gave === null),
    mistake,
    type(field, text) {
      draft.value = { texts: { ...texts.value, [field]: text }, gave: null };
    },
    workOut() {
      try {
        batch(() => workOut(texts.value));
      } catch (error) {
        mistake.value = error as Mistake;
      }
    },
  };
}

export function worksheetOf(
  store: Store,
  { source, runs }: Document,
  iteration: number | 'all',
  progress?: Progress,
): Promise<WorkedIteration[]> {
  return store.call('worksheet', { source, run: runs[0], iteration }, progress);
}
