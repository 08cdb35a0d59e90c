import { type Problem, ProblemError, toProblem } from '../problem.ts';
import { clusterNamesFor } from './cluster-names.ts';
import { attempt, fail, lineCounter, TYPED_LIMITS } from './read/mistakes.ts';
import { plainNotation } from './read/notation.ts';
import { entriesOf, type PointsReading, pointsReadings } from './read/points.ts';
import { type StartReading, startReadings } from './read/start.ts';
import { splitExercise } from './read/whole.ts';

/** No word, number or gap is longer. The patterns that read them take time in the square of the length. */
const LONGEST_RUN = 2000;

export type Box = 'points' | 'start';
export type Texts = Readonly<Record<Box, string>>;

/** One way to read an exercise. */
export interface Reading {
  /** Stays the same while the text is revised, so that a choice among readings can be kept. */
  readonly id: string;
  readonly points: PointsReading;
  readonly start: StartReading;
  /** Null for the usual letters. */
  readonly clusterNames: readonly string[] | null;
}

export type ReadExercise =
  | { readonly readings: readonly [Reading, ...Reading[]] }
  /** `points` is what the first box says, if the mistake is in the second. */
  | { readonly mistake: Problem; readonly box: Box; readonly points: PointsReading | null };

/**
 * Reads the two boxes together, since each settles what the other leaves open: "2, 4, 10" is one point or three,
 * and a start of "2, 4" says which. Gives every reading in which they fit, the plainest first.
 */
export function readExercise(texts: Texts): ReadExercise {
  const whole = attempt(() => splitExercise(plain(texts.points)));
  if (whole instanceof ProblemError) return { mistake: toProblem(whole), box: 'points', points: null };
  const inOneBox = whole.start !== '' && texts.start.trim() === '';
  const read = readBoxes(whole.points, inOneBox ? whole.start : texts.start, inOneBox ? '' : whole.start);
  // The empty box is not to blame for words in the other that give no start.
  return inOneBox && 'mistake' in read ? readBoxes(whole.points, '', whole.start) : read;
}

/** `rest` is what the first box says after its points, and is not used. */
function readBoxes(pointsText: string, startText: string, rest: string): ReadExercise {
  const candidates = attempt(() => {
    const read = entriesOf({ line: 1, text: pointsText });
    return pointsReadings(rest ? { ...read, unused: [...read.unused, rest] } : read).map(attempt);
  });
  const [plainest = attempt(() => fail('typed-no-points', {}))] =
    candidates instanceof ProblemError ? [candidates] : candidates;
  const fits = (candidates instanceof ProblemError ? [] : candidates)
    .filter((points): points is PointsReading => !(points instanceof ProblemError))
    .map((points) => ({ points, starts: attempt(() => startReadings(plain(startText), points)) }));
  const [first, ...others] = fits.flatMap(({ points, starts }) =>
    starts instanceof ProblemError ? [] : starts.map((start) => readingOf(points, start)),
  );
  if (first)
    return {
      readings: [first, ...others.filter((other, i) => differs(other, [first, ...others.slice(0, i)]))],
    };
  if (plainest instanceof ProblemError) return { mistake: toProblem(plainest), box: 'points', points: null };
  return { mistake: toProblem(fits[0].starts), box: 'start', points: plainest };
}

/** One point with so many coordinates, or null if the text is anything else. */
export function readPoint(text: string, dimensions: number): readonly number[] | null {
  const point = attempt(() =>
    pointsReadings(entriesOf({ line: 1, text: plain(text) })).map((read) => read().rows),
  );
  if (point instanceof ProblemError) return null;
  return point.find((rows) => rows.length === 1 && rows[0].length === dimensions)?.[0] ?? null;
}

function plain(text: string): string {
  if (text.length > TYPED_LIMITS.characters) fail('typed-too-long', { limit: TYPED_LIMITS.characters });
  for (const { 0: run, index } of text.matchAll(/\w+|[\s,;.|=:-]+/g)) {
    if (run.length > LONGEST_RUN)
      fail('typed-not-a-number', { line: lineCounter({ line: 1, text })(index), text: run });
  }
  return plainNotation(text);
}

function readingOf(points: PointsReading, start: StartReading): Reading {
  return {
    id: `${points.layout} ${start.form}`,
    points,
    start,
    clusterNames: clusterNamesFor(start.names, points.names),
  };
}

/** Whether a reading is worth offering: it gives another run, and one with points to spare. */
function differs({ points, start }: Reading, earlier: Reading[]): boolean {
  const values = (one: StartReading): string => JSON.stringify('labels' in one ? one.labels : one.centroids);
  return (
    start.names.length < points.rows.length &&
    earlier.every((other) => other.points !== points || values(other.start) !== values(start))
  );
}
