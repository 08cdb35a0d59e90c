import { labelsOf } from '../assign/create.ts';
import { type Points, toRows } from '../points.ts';
import { scatteredRandom } from '../random.ts';
import { distanceOf, type Rules } from '../rules.ts';
import { searchBest } from '../search/best.ts';
import { drawSample } from '../start/draw.ts';
import { mapYields, type Work } from '../work.ts';
import { gapsBetween } from './gaps.ts';
import { silhouetteOf } from './silhouette.ts';
import type { Score } from './verdict.ts';

const SAMPLE_STREAM = 2001;
const SAMPLE_SIZE = 3000;

/** Up to 10,000 points; fewer in many dimensions, where each of the n² distances costs more. */
function exactLimit(dimensions: number): number {
  return Math.round(Math.min(10_000, Math.max(1000, Math.sqrt(8e8 / (dimensions + 4)))));
}

/** The same sample serves every k, so that its luck does not decide between them. */
export function* silhouettePoints(points: Points, seed: number): Work<Points> {
  const limit = exactLimit(points.dimensions);
  if (points.count <= limit) return points;
  return yield* drawSample(points, Math.min(SAMPLE_SIZE, limit), scatteredRandom(seed, SAMPLE_STREAM));
}

/** Finds the best clustering for each k and scores it. Yields each score, and undefined while at work. */
export function* scoreEachK(
  points: Points,
  ks: number[],
  seed: number,
  rules: Rules,
): Generator<Score | undefined, void> {
  const sample = yield* silhouettePoints(points, seed);
  const distance = distanceOf(rules);
  for (const k of ks) {
    const best = yield* mapYields(searchBest(points, k, { seed, rules }), () => undefined);
    const labels = yield* labelsOf(sample, best.centroids, distance);
    const centroids = toRows(best.centroids, points.dimensions);
    const width = (yield* silhouetteOf(sample, labels, distance))?.mean ?? null;
    const gaps = width === null ? 'none' : gapsBetween(sample, labels, centroids);
    yield {
      k,
      centroids,
      sse: best.sse,
      silhouette: width,
      sampled: sample === points ? null : sample.count,
      gaps,
    };
  }
}
