import { KMeansError } from '../errors.ts';
import { Metric } from '../measure/metric.ts';
import { boundingBox, gatherRows, type Points, toUnitLength } from '../points.ts';
import { type Random, sampleRows, scatteredRandom } from '../random.ts';
import { type Centre, type Distance, distanceOf, type Rules } from '../rules.ts';
import { centresOf } from '../update/centres.ts';
import { finish, inSlices, type Work } from '../work.ts';
import { Coverage } from './coverage.ts';
import { drawRow } from './draw.ts';
import type { START_METHODS } from './methods.ts';

// Links name a method and a seed, so what each method draws must never change.
export type StartMethod = (typeof START_METHODS)[number];

/** Keeps the start unrelated to data generated from the same seed. */
const START_STREAM = 1001;

export interface Start {
  centroids: Float64Array;
  /** The picked rows in order, for the methods that pick points. */
  rows: number[] | null;
  /** For a start from groups, in which no cluster is empty. */
  labels: Int32Array | null;
}

export function requireEnoughPoints({ count }: Points, k: number): void {
  if (k > count) throw new KMeansError('tooFewPoints', { k, count });
}

export function requireNoEmptyGroup(labels: Int32Array, k: number): void {
  const filled = new Uint8Array(k);
  for (let row = 0; row < labels.length; row++) filled[labels[row]] = 1;
  if (filled.includes(0)) throw new KMeansError('emptyGroup', { cluster: filled.indexOf(0) });
}

/** Chooses k starting centroids. Yields after each pick, so that the caller can pause or cancel. */
export function* chooseStart(
  points: Points,
  k: number,
  method: StartMethod,
  seed: number,
  rules: Pick<Rules, 'centre' | 'distance'>,
): Work<Start> {
  requireEnoughPoints(points, k);
  const random = scatteredRandom(seed, START_STREAM);
  if (method === 'positions') {
    return { centroids: yield* randomPositions(points, k, random), rows: null, labels: null };
  }
  if (method === 'partition') {
    return yield* startFromGroups(points, yield* randomPartition(points.count, k, random), k, rules.centre);
  }
  const picker = new Picker(points, method, distanceOf(rules));
  while (picker.rows.size < k) {
    yield* picker.add(picker.draw(random));
    yield;
  }
  const rows = [...picker.rows];
  return { centroids: gatherRows(points.values, points.dimensions, rows), rows, labels: null };
}

/** Starts from the centres of `k` groups, given each point's group, from 0. */
export function* startFromGroups(points: Points, labels: Int32Array, k: number, centre: Centre): Work<Start> {
  requireNoEmptyGroup(labels, k);
  return { centroids: yield* centresOf(points, labels, k, centre), rows: null, labels };
}

/** Each point's probability of being picked after `chosenRows`. */
export function pickChances(
  points: Points,
  chosenRows: number[],
  method: StartMethod,
  distance: Distance,
): Float64Array {
  const picker = new Picker(points, method, distance);
  for (const row of chosenRows) finish(picker.add(row));
  return picker.chances();
}

/** Picks points one at a time. Where distance gives no guidance, every point not yet picked is as likely as its weight. */
class Picker {
  readonly rows = new Set<number>();
  private readonly points: Points;
  private readonly method: StartMethod;
  private readonly coverage: Coverage | null;

  constructor(points: Points, method: StartMethod, distance: Distance) {
    const byDistance = method === 'farthest' || method === 'kmeans++';
    this.points = points;
    this.method = method;
    this.coverage = byDistance ? new Coverage(points, new Metric(points.dimensions, distance)) : null;
  }

  *add(row: number): Work {
    this.rows.add(row);
    if (this.coverage)
      yield* this.coverage.add(gatherRows(this.points.values, this.points.dimensions, [row]));
  }

  draw(random: Random): number {
    const odds = this.odds();
    if (odds instanceof Coverage) return odds.rowAt(random.nextDouble());
    return odds === 'even' ? drawRow(this.points, random, this.rows) : odds;
  }

  chances(): Float64Array {
    const odds = this.odds();
    if (odds instanceof Coverage) {
      const total = odds.total();
      return odds.costs.map((_, row) => odds.partOf(row) / total);
    }
    const chances = new Float64Array(this.points.count);
    if (odds !== 'even') return chances.fill(1, odds, odds + 1);
    if (this.points.weights) chances.set(this.points.weights);
    else chances.fill(1);
    for (const row of this.rows) chances[row] = 0;
    const total = chances.reduce((sum, weight) => sum + weight);
    return chances.map((weight) => weight / total);
  }

  /** The next pick goes by cost, or is one certain row, or is even. */
  private odds(): Coverage | number | 'even' {
    const { coverage } = this;
    if (!coverage || this.rows.size === 0) return 'even';
    if (this.method === 'kmeans++') return coverage.total() > 0 ? coverage : 'even';
    const row = coverage.farthest();
    return row >= 0 ? row : 'even';
  }
}

/** Uniform in the points' bounding box. */
function* randomPositions(points: Points, k: number, random: Random): Work<Float64Array> {
  const { dimensions } = points;
  const { low, high } = yield* boundingBox(points);
  const centroids = new Float64Array(k * dimensions).map((_, i) => {
    const d = i % dimensions;
    return low[d] + random.nextDouble() * (high[d] - low[d]);
  });
  if (points.spherical) for (let j = 0; j < k; j++) toUnitLength(centroids, j * dimensions, dimensions);
  return centroids;
}

function* randomPartition(count: number, k: number, random: Random): Work<Int32Array> {
  const labels = new Int32Array(count);
  yield* inSlices(count, 16, (start, end) => {
    for (let row = start; row < end; row++) labels[row] = random.nextInt(k);
  });
  // One point is set aside for each cluster, so that none is empty.
  sampleRows(count, k, random).forEach((row, cluster) => {
    labels[row] = cluster;
  });
  return labels;
}
