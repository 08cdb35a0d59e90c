import { LARGEST_VALUE } from '../input/read.ts';
import { Metric, SHORTEST_DISTANCE } from '../measure/metric.ts';
import type { Prediction } from './predict.ts';

/** With up to this many points or this many centroids, setting up the rule would cost more than it saves. */
const FEW = { points: 60, centroids: 2 };
const FEW_IN_SPACE = { points: 200, centroids: 20 };

/** Points within this, at a distance within this, leave no centroid beyond the largest value. */
const SAFE_VALUE = LARGEST_VALUE / 2;

/** Costs that differ by more than this share of the point's square and the lesser cost do not tie. */
const COST_MARGIN = 1e-13;

/** Cosines that differ by more than this do not tie. */
const COSINE_MARGIN = 1e-9;

type List = ArrayLike<unknown>;

/**
 * `predict` for a small job, read straight from the caller's arrays, which it checks on the way. It gives up, with null,
 * at anything that is not plainly right: bad input, for the full checks to name, or a near tie, for the rule to settle.
 */
export function predictDirectly(
  points: unknown,
  centroids: unknown,
  dimensions: number | undefined,
  distance: string | undefined,
): Prediction | null {
  if (!isList(points) || !Array.isArray(centroids) || !isList(centroids[0])) return null;
  const width = centroids[0].length;
  const isFlat = typeof points[0] === 'number';
  const count = isFlat ? points.length / width : points.length;
  if ((dimensions ?? width) !== width || width === 0 || !Number.isInteger(count)) return null;
  const inSpace = width <= 3 && (distance ?? 'euclidean') === 'euclidean';
  const few = inSpace ? FEW_IN_SPACE : FEW;
  if (count > few.points && centroids.length > few.centroids) return null;

  const prediction = { labels: new Int32Array(count), distances: new Float64Array(count) };
  if (inSpace) return placeInSpace(points, isFlat, centroids, width, prediction) ? prediction : null;
  const metric = new Metric(width, distance === 'manhattan' ? distance : 'euclidean');
  const place = distance === 'cosine' ? placeByAngle : placeByCost;
  for (let row = 0; row < count; row++) {
    const point = isFlat ? points : points[row];
    if (!isFlat && !isRow(point, width)) return null;
    if (!place(point as List, isFlat ? row * width : 0, centroids, metric, prediction, row)) return null;
  }
  return prediction;
}

/** Euclidean distance in up to three dimensions, which need no loop. Missing ones count as 0. */
function placeInSpace(
  points: List,
  isFlat: boolean,
  centroids: unknown[],
  width: number,
  { labels, distances }: Prediction,
): boolean {
  for (let j = 0; j < centroids.length; j++) if (!isRow(centroids[j], width)) return false;
  for (let row = 0; row < labels.length; row++) {
    const point = (isFlat ? points : points[row]) as List;
    if (!isFlat && !isRow(point, width)) return false;
    const offset = isFlat ? row * width : 0;
    const x = point[offset];
    const y = width > 1 ? point[offset + 1] : 0;
    const z = width > 2 ? point[offset + 2] : 0;
    if (typeof x !== 'number' || typeof y !== 'number' || typeof z !== 'number') return false;
    let nearest = 0;
    let least = Infinity;
    let second = Infinity;
    let total = x * x + y * y + z * z;
    const square = total;
    for (let j = 0; j < centroids.length; j++) {
      const centroid = centroids[j] as List;
      const a = centroid[0];
      const b = width > 1 ? centroid[1] : 0;
      const c = width > 2 ? centroid[2] : 0;
      if (typeof a !== 'number' || typeof b !== 'number' || typeof c !== 'number') return false;
      const cost = (a - x) * (a - x) + (b - y) * (b - y) + (c - z) * (c - z);
      total += cost;
      if (cost >= second) continue;
      if (cost < least) {
        second = least;
        least = cost;
        nearest = j;
      } else second = cost;
    }
    labels[row] = nearest;
    distances[row] = Math.sqrt(least);
    if (!(total < SAFE_VALUE ** 2 && second - least > COST_MARGIN * (square + least) + SHORTEST_DISTANCE))
      return false;
  }
  return true;
}

function placeByCost(
  point: List,
  offset: number,
  centroids: unknown[],
  metric: Metric,
  { labels, distances }: Prediction,
  row: number,
): boolean {
  const { dimensions, manhattan } = metric;
  let least = Infinity;
  let second = Infinity;
  let magnitude = 0;
  let total = 0;
  let nearest = 0;
  // Two centroids at a time, so that neither sum waits for itself. An odd one out is measured twice and counted once.
  for (let j = 0; j < centroids.length; j += 2) {
    const isPair = j + 1 < centroids.length;
    const even = centroids[j];
    const odd = isPair ? centroids[j + 1] : even;
    if (!isRow(even, dimensions) || !isRow(odd, dimensions)) return false;
    let evenCost = 0;
    let oddCost = 0;
    magnitude = 0;
    for (let d = 0; d < dimensions; d++) {
      const x = point[(offset + d) | 0];
      const a = even[d];
      const b = odd[d];
      if (typeof x !== 'number' || typeof a !== 'number' || typeof b !== 'number') return false;
      magnitude += Math.abs(x);
      if (manhattan) {
        evenCost += Math.abs(a - x);
        oddCost += Math.abs(b - x);
      } else {
        evenCost += (a - x) * (a - x);
        oddCost += (b - x) * (b - x);
      }
    }
    total += evenCost + oddCost;
    if (evenCost < second) {
      if (evenCost < least) {
        second = least;
        least = evenCost;
        nearest = j;
      } else second = evenCost;
    }
    if (oddCost < second && isPair) {
      if (oddCost < least) {
        second = least;
        least = oddCost;
        nearest = j + 1;
      } else second = oddCost;
    }
  }
  const distance = metric.toDistance(least);
  labels[row] = nearest;
  distances[row] = distance;
  const reach = distance + metric.tieMargin(magnitude + dimensions * distance, distance);
  return magnitude < SAFE_VALUE && total < metric.toCost(SAFE_VALUE) && second > metric.toCost(reach);
}

function placeByAngle(
  point: List,
  offset: number,
  centroids: unknown[],
  { dimensions }: Metric,
  { labels, distances }: Prediction,
  row: number,
): boolean {
  let greatest = -Infinity;
  let second = -Infinity;
  let square = 0;
  for (let j = 0; j < centroids.length; j++) {
    const centroid = centroids[j];
    if (!isRow(centroid, dimensions)) return false;
    let dot = 0;
    let centroidSquare = 0;
    for (let d = 0; d < dimensions; d++) {
      const x = point[offset + d];
      const c = centroid[d];
      if (typeof x !== 'number' || typeof c !== 'number') return false;
      dot += x * c;
      centroidSquare += c * c;
      if (j === 0) square += x * x;
    }
    if (!isSafeSquare(centroidSquare)) return false;
    const along = dot / Math.sqrt(centroidSquare);
    if (along <= second) continue;
    second = Math.min(along, greatest);
    if (along > greatest) labels[row] = j;
    greatest = Math.max(along, greatest);
  }
  const length = Math.sqrt(square);
  distances[row] = Math.max(0, 1 - greatest / length);
  return isSafeSquare(square) && greatest - second > COSINE_MARGIN * length;
}

function isSafeSquare(square: number): boolean {
  return square > SHORTEST_DISTANCE && square < SAFE_VALUE ** 2;
}

function isList(value: unknown): value is List {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

function isRow(value: unknown, length: number): value is List {
  return isList(value) && value.length === length;
}
