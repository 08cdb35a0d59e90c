import { ProblemError } from '../../problem.ts';
import { holdsValues } from './brackets.ts';
import { AND, numberOf } from './cells.ts';
import { groupsIn, labelsIn, type Partition } from './groups.ts';
import { withoutK } from './lines.ts';
import { type At, attempt, fail, lineCounter, TYPED_LIMITS } from './mistakes.ts';
import { type Mention, PointNames } from './names.ts';
import { entriesOf, type PointsReading, pointsReadings, turnedReading } from './points.ts';
import { SEVERAL_BRACKETS, sectionsByName } from './sections.ts';

/** One way to read the second box. `names` has one entry for each cluster, null where the exercise gives it none. */
export type StartReading = { readonly names: readonly (string | null)[] } & (
  | { readonly form: 'centroids' | 'turned'; readonly centroids: readonly (readonly number[])[] }
  | {
      readonly form: 'points';
      readonly centroids: readonly (readonly number[])[];
      readonly rows: readonly number[];
    }
  | { readonly form: 'groups' | 'labels'; readonly labels: readonly number[] }
);

/** "the first two", "the 1st and 4th", "1番目" */
const PLACES = /\b(?:first (?!cent|mean|clus|iter)|last\b|\d(?:st|nd|rd|th)\b)|番目|最[初後]の\d|先頭の/i;
/** What makes "1 and 4" two points rather than one. */
const LISTING = /\b(?:points|observations|objects|and)\b|と/i;

/** The ways to read a start for these points, the plainest first. A mistake in the plainest is thrown. */
export function startReadings(typed: string, points: PointsReading): StartReading[] {
  const text = withPlaces(withoutK(typed));
  const source = { line: 1, text };
  const names = new PointNames(points);
  const dimensions = points.rows[0].length;
  const partition = (form: 'groups' | 'labels', read: Partition | null): StartReading | null =>
    read && { form, ...read };
  const mentions = (at: At): Mention[] => (/\p{L}/u.test(at.text.replace(AND, '')) ? names.mentions(at) : []);
  // Each gives null for a text that is not of its form.
  const [groups, labels, centroids, turned, named, numbered] = [
    () => partition('groups', groupsIn(source, points, names)),
    () => partition('labels', labelsIn(source, points, names)),
    () => centroidsIn(source, points, names),
    () => turnedCentroidsIn(source, points),
    () =>
      holdsValues(text) || /(?:[:=\t]|^[^\s,]+) *(?<![\p{L}\d])-?[\d.]+[ ,\t]+-?\d|[:=\t] *-?\d/mu.test(text)
        ? null
        : pointsIn(source, points, mentions),
    () => (isOneList(text) ? pointsIn(source, points, (at) => names.numbers(at)) : null),
  ].map((read) => attempt(read));

  // Plain numbers are coordinates, unless the points go by number or the words say otherwise.
  const byNumber =
    PLACES.test(text) ||
    (dimensions > 1 && !/\(\s*[-\d]/.test(text) && (names.numbered || LISTING.test(text)));
  const fewCentroids = isReading(centroids) && centroids.names.length < points.rows.length;
  // "(1, 2) (3, 4)" are centroids, even if there are just four points for them to be groups of.
  const groupsLast =
    fewCentroids && !text.includes('{') && !(groups && /[:=]/.test(text) && !centroids.names.every(Boolean));
  const labelsLast = fewCentroids && centroids.names.length === 1;
  const [first, ...others] = [
    labelsLast ? null : labels,
    groupsLast ? null : groups,
    named,
    byNumber ? numbered : null,
    centroids,
    turned,
    labels,
    groups,
    dimensions > 1 || names.numbered ? numbered : null,
  ].filter((reading) => reading !== null);
  if (first instanceof ProblemError) throw first;
  if (!first) fail('typed-no-start', {});
  if (first.names.length > TYPED_LIMITS.clusters)
    fail('typed-too-many-clusters', { limit: TYPED_LIMITS.clusters });
  const k = withoutK(typed) === typed ? null : /\bk ?= ?(\d+)/i.exec(typed)?.[1];
  if (k && Number(k) !== first.names.length)
    fail('typed-cluster-count', { expected: Number(k), found: first.names.length });
  const parts = text.match(/(?<!\S)\(?(?:[a-d]|i{1,3})\)/g)?.length ?? 0;
  if (parts > 1 && first.names.length >= 2 * parts) fail('typed-several-starts', {});
  const isRival = (other: StartReading): boolean =>
    first.form === 'centroids'
      ? other.names.length > 1 &&
        (other.form !== 'points' ||
          (new Set(other.rows).size === other.rows.length && first.names.length === 1))
      : first.form === 'points' && other.form === 'centroids';
  return [first, ...others.filter(isReading).filter(isRival)];
}

/** Rows picked by index, as places: R's `x[c(1, 4), ]`, MATLAB's `X([1 4], :)`, NumPy's `X[[0, 3]]` and their slices. */
function withPlaces(text: string): string {
  const places = (list: string, from: number): string =>
    list.replace(/\d+/g, (index) => `${Number(index) + 1 - from}th`);
  return text
    .replace(/\w+\[c\(([\d, ]+)\), *\]|\w+\(\[([\d, ]+)\], *:\)/g, (_, r, matlab) => places(r ?? matlab, 1))
    .replace(/[\w.]+\[\[([\d, ]+)\](?:, *:)?\]/g, (_, list) => places(list, 0))
    .replace(/\w+(?:\[1:(\d+), *\]|\(1:(\d+), *:\)|\[0?:(\d+)(?:, *:)?\])/g, 'first $1$2$3');
}

function isReading(reading: StartReading | ProblemError | null): reading is StartReading {
  return reading !== null && !(reading instanceof ProblemError);
}

/** Whether the numbers stand in one row or one column, with no decimals or signs. */
function isOneList(text: string): boolean {
  const lines = text.split(/\n|[)\]}]/).filter((line) => /\d/.test(line));
  return (
    !/\d\.\d|-\d/.test(text) &&
    (lines.length < 2 || lines.every((line) => !/\d\D+\d/.test(line.replace(/^.*[:=]/, ''))))
  );
}

/** Centroids that start on some of the points: "A1, A4 and A7", or "m1 = A1, m2 = A4". */
function pointsIn(source: At, points: PointsReading, find: (at: At) => Mention[]): StartReading | null {
  const sections = sectionsByName(source);
  const each = sections.map(find);
  const headed = sections.length > 1 && each.every(({ length }) => length === 1);
  const rows = (sections.length > 0 ? each.flat() : find(source)).map(({ row }) => row);
  if (rows.length === 0) return null;
  return {
    form: 'points',
    rows,
    centroids: rows.map((row) => points.rows[row]),
    names: rows.map((_, cluster) => (headed ? sections[cluster].name : null)),
  };
}

function centroidsIn(source: At, points: PointsReading, names: PointNames): StartReading | null {
  const expected = points.rows[0].length;
  const namesRow = ([name, ...cells]: string[]): boolean =>
    `${points.rows[names.rowOf({ line: 1, text: name }) ?? -1]}` === `${cells.map(numberOf)}`;
  const readings = pointsReadings(entriesOf(source), namesRow).map(attempt);
  if (readings.length === 0) return null;
  const fitting = readings.find(
    (one): one is PointsReading => !(one instanceof ProblemError) && one.rows[0].length === expected,
  );
  if (fitting) {
    checkMentions(source, fitting, points, names);
    const byAxis =
      fitting.layout === 'rows' &&
      fitting.rows.length === expected &&
      expected > 1 &&
      `${fitting.names}`.toLowerCase() ===
        `${points.columns ?? ['x', 'y', 'z'].slice(0, expected)}`.toLowerCase();
    return centroidsOf(byAxis ? turnedReading(entriesOf(source)) : fitting, 'centroids');
  }
  const turned = attempt(() => turnedCentroidsIn(source, points));
  if (turned && !(turned instanceof ProblemError)) return turned;
  const plain = readings.find((one) => one instanceof ProblemError || one.layout !== 'list') ?? readings[0];
  if (plain instanceof ProblemError) throw plain;
  return fail('typed-dimensions', { expected, found: plain.rows[0].length });
}

/** In "A1, B1, (1, 2)" the names must not be passed over as mere words. */
function checkMentions(source: At, centroids: PointsReading, points: PointsReading, names: PointNames): void {
  if (!holdsValues(source.text)) return;
  const accounted = [...(centroids.names ?? []), ...(centroids.columns ?? [])];
  for (const { 0: text, index } of source.text.matchAll(/\b(?:[A-Za-z]\d+\b(?! ?=)|[A-Z](?=,| and))/g)) {
    const row = names.all.indexOf(text);
    if (
      row < 0 ||
      accounted.includes(text) ||
      centroids.rows.some((one) => `${one}` === `${points.rows[row]}`)
    )
      continue;
    fail('typed-unfinished', { line: lineCounter(source)(index), text });
  }
}

/** Where the points stand in columns, a matrix or table of centroids may too. */
function turnedCentroidsIn(source: At, points: PointsReading): StartReading | null {
  if (points.layout !== 'turned' || SEVERAL_BRACKETS.test(source.text)) return null;
  const read = entriesOf(source);
  return read.entries.length === points.rows[0].length ? centroidsOf(turnedReading(read), 'turned') : null;
}

function centroidsOf({ rows, names }: PointsReading, form: 'centroids' | 'turned'): StartReading {
  // In "the first is (1, 2)" the words before the bracket are no name.
  const named = rows.length > 1 && !names?.some((name) => /\b(?:first|second|is|at)\b|[はを]$/i.test(name));
  return {
    form,
    centroids: rows,
    names: rows.map((_, cluster) => (named && names?.[cluster]) || null),
  };
}
