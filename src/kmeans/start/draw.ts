import { gatherPoints, type Points } from '../points.ts';
import { type Random, sampleRows } from '../random.ts';
import { inSlices, type Work } from '../work.ts';

/** A row that is not `taken`, each as likely as its weight. */
export function drawRow(
  { weights, count }: Points,
  random: Random,
  taken: ReadonlySet<number> = new Set(),
): number {
  if (!weights) {
    for (;;) {
      const row = random.nextInt(count);
      if (!taken.has(row)) return row;
    }
  }
  const stops = [...taken, count].sort((a, b) => a - b);
  // Goes through the weights of the rows not taken until their sum passes `limit`.
  const advance = (limit: number) => {
    let sum = 0;
    let last = -1;
    for (let row = 0, i = 0; i < stops.length && sum <= limit; row++) {
      if (row === stops[i]) i++;
      else {
        sum += weights[row];
        last = row;
      }
    }
    return { sum, last };
  };
  return advance(random.nextDouble() * advance(Infinity).sum).last;
}

/**
 * About `size` of the points, to stand for them all. With weights, a point heavier than some threshold is sure to be
 * drawn. A lighter one is as likely as its share of the threshold, and then weighs the threshold (priority sampling).
 */
export function* drawSample(points: Points, size: number, random: Random): Work<Points> {
  const { weights, count } = points;
  if (!weights) return yield* gatherPoints(points, sampleRows(count, size, random));
  const threshold = yield* sampleThreshold(weights, size);
  const rows: number[] = [];
  // The chances lie end to end, with one draw in each unit of their length.
  let reached = 0;
  let next = random.nextDouble();
  yield* inSlices(count, 8, (start, end) => {
    for (let row = start; row < end; row++) {
      if (weights[row] < threshold) {
        reached += weights[row] / threshold;
        if (reached <= next) continue;
        next = Math.floor(next) + 1 + random.nextDouble();
      }
      rows.push(row);
    }
  });
  const sample = yield* gatherPoints(points, rows);
  return { ...sample, weights: sample.weights?.map((weight) => Math.max(weight, threshold)) };
}

/** The threshold at which the chances, min(1, weight ÷ threshold), add up to nearly `size`. */
function* sampleThreshold(weights: Float64Array, size: number): Work<number> {
  for (let threshold = Infinity; ; ) {
    let heavy = 0;
    let lightWeight = 0;
    for (let row = 0; row < weights.length; row++) {
      if (weights[row] >= threshold) heavy++;
      else lightWeight += weights[row];
    }
    if (heavy + lightWeight / threshold >= 0.95 * size) return threshold;
    threshold = lightWeight / (size - heavy);
    yield;
  }
}
