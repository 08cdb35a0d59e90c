import { KMeansError } from '../errors.ts';
import { Metric } from '../measure/metric.ts';
import { boundingBox, gatherRows, type Points } from '../points.ts';
import { type Random, sampleRows, scatteredRandom } from '../random.ts';
import type { Centre } from '../rules.ts';
import { centresOf } from '../update/centres.ts';
import { Coverage } from './coverage.ts';

// Links name a method and a seed, so what each method draws must never change.
export const START_METHODS = ['positions', 'points', 'partition', 'farthest', 'kmeans++'] as const;
export type StartMethod = (typeof START_METHODS)[number];

/** Keeps the start unrelated to data generated from the same seed. */
const START_STREAM = 1001;

export interface Start {
  centroids: Float64Array;
  /** The picked rows in order, for the methods that pick points. */
  rows: number[] | null;
  /** For a random partition, in which no cluster is empty. */
  labels: Int32Array | null;
}

export function requireEnoughPoints({ count }: Points, k: number): void {
  if (k > count) throw new KMeansError('tooFewPoints', { k, count });
}

/** Chooses k starting centroids. Yields after each pick, so that the caller can pause or cancel. */
export function* chooseStart(
  points: Points,
  k: number,
  method: StartMethod,
  seed: number,
  centre: Centre,
): Generator<void, Start> {
  requireEnoughPoints(points, k);
  const random = scatteredRandom(seed, START_STREAM);
  if (method === 'positions') {
    return { centroids: randomPositions(points, k, random), rows: null, labels: null };
  }
  if (method === 'partition') {
    const labels = randomPartition(points.count, k, random);
    return { centroids: centresOf(points, labels, k, centre), rows: null, labels };
  }
  const picker = new Picker(points, method, centre);
  while (picker.rows.size < k) {
    picker.add(picker.draw(random));
    yield;
  }
  const rows = [...picker.rows];
  return { centroids: gatherRows(points.values, points.dimensions, rows), rows, labels: null };
}

/** Each point's probability of being picked after `chosenRows`. */
export function pickChances(
  points: Points,
  chosenRows: number[],
  method: StartMethod,
  centre: Centre,
): Float64Array {
  const picker = new Picker(points, method, centre);
  for (const row of chosenRows) picker.add(row);
  return picker.chances();
}

/** Picks points one at a time. Where distance gives no guidance, every point not yet picked is equally likely. */
class Picker {
  readonly rows = new Set<number>();
  private readonly points: Points;
  private readonly method: StartMethod;
  private readonly coverage: Coverage | null;

  constructor(points: Points, method: StartMethod, centre: Centre) {
    const byDistance = method === 'farthest' || method === 'kmeans++';
    this.points = points;
    this.method = method;
    this.coverage = byDistance ? new Coverage(points, new Metric(points.dimensions, centre)) : null;
  }

  add(row: number): void {
    this.rows.add(row);
    this.coverage?.add(gatherRows(this.points.values, this.points.dimensions, [row]));
  }

  draw(random: Random): number {
    const odds = this.odds();
    if (odds instanceof Coverage) return odds.rowAt(random.nextDouble());
    if (odds !== 'even') return odds;
    for (;;) {
      const row = random.nextInt(this.points.count);
      if (!this.rows.has(row)) return row;
    }
  }

  chances(): Float64Array {
    const odds = this.odds();
    if (odds instanceof Coverage) {
      const total = odds.total();
      return odds.costs.map((cost) => cost / total);
    }
    const chances = new Float64Array(this.points.count);
    if (odds === 'even') {
      chances.fill(1 / (chances.length - this.rows.size));
      for (const row of this.rows) chances[row] = 0;
    } else chances[odds] = 1;
    return chances;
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
function randomPositions({ values, dimensions }: Points, k: number, random: Random): Float64Array {
  const { low, high } = boundingBox(values, dimensions);
  return new Float64Array(k * dimensions).map((_, i) => {
    const d = i % dimensions;
    return low[d] + random.nextDouble() * (high[d] - low[d]);
  });
}

function randomPartition(count: number, k: number, random: Random): Int32Array {
  const labels = new Int32Array(count);
  for (let row = 0; row < count; row++) labels[row] = random.nextInt(k);
  // One point is set aside for each cluster, so that none is empty.
  sampleRows(count, k, random).forEach((row, cluster) => {
    labels[row] = cluster;
  });
  return labels;
}
