import { labelsOf } from '../../kmeans/assign/assigner.ts';
import { gatherRows, type Points, toRows } from '../../kmeans/points.ts';
import { sampleRows, scatteredRandom } from '../../kmeans/random.ts';
import type { Rules } from '../../kmeans/rules.ts';
import { searchBest } from '../../kmeans/search/best.ts';
import { Silhouette } from './silhouette.ts';
import type { Score } from './suggestion.ts';
import { valleys } from './valley.ts';

const SAMPLE_STREAM = 2001;
const SAMPLE_SIZE = 3000;

/** Up to 10,000 points; fewer in many dimensions, where each of the n² distances costs more. */
function exactLimit(dimensions: number): number {
  return Math.round(Math.min(10_000, Math.max(1000, Math.sqrt(8e8 / (dimensions + 4)))));
}

/** The same sample serves every k, so that its luck does not decide between them. */
function silhouettePoints(points: Points, seed: number): Points {
  const { values, count, dimensions } = points;
  if (count <= exactLimit(dimensions)) return points;
  const rows = sampleRows(
    count,
    Math.min(SAMPLE_SIZE, exactLimit(dimensions)),
    scatteredRandom(seed, SAMPLE_STREAM),
  );
  return { values: gatherRows(values, dimensions, rows), count: rows.length, dimensions };
}

/** Finds the best clustering for each k and scores it. Yields each score, and undefined while at work. */
export function* scoreEachK(
  points: Points,
  ks: number[],
  seed: number,
  rules: Rules,
): Generator<Score | undefined, void> {
  const sample = silhouettePoints(points, seed);
  const silhouette = new Silhouette(sample, rules.centre);
  for (const k of ks) {
    const best = yield* quietly(searchBest(points, k, { seed, rules }));
    const labels = labelsOf(sample, best.centroids, rules.centre);
    const centroids = toRows(best.centroids, points.dimensions);
    const width = yield* quietly(silhouette.of(labels, k));
    const gaps = width === null ? 'none' : valleys(sample, labels, centroids);
    yield {
      k,
      centroids,
      sse: best.sse,
      silhouette: width,
      sampled: sample === points ? null : sample.count,
      gaps: gaps === 'none' && fewAndFarApart(sample, width ?? 0) ? 'some' : gaps,
    };
  }
}

/** Among few points no valley can be told from chance, so a high silhouette counts. On a line, all are higher. */
function fewAndFarApart({ count, dimensions }: Points, width: number): boolean {
  return count < 100 && width > (dimensions === 1 ? 0.78 : 0.6);
}

function* quietly<Result>(work: Generator<unknown, Result>): Generator<undefined, Result> {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
    yield;
  }
}
