import type { Metric } from '../../measure/metric.ts';
import type { Points } from '../../points.ts';
import { inSlices, type Work } from '../../work.ts';
import type { Assigner, Switches } from '../assigner.ts';
import type { Finder } from './finder.ts';

/** Rows are sifted this many at a time. */
const BATCH = 512;

/** The watch list lasts for this many assigns at the current pace. */
const WATCH_AHEAD = 5;

/** Beside a drift this many times greater, a move or a lead would be lost to rounding. */
const MOST_DRIFT_PER_MOVE = 1e9;

/**
 * Hamerly's bounds (2010) as one number per point, for any metric. A point whose centroid led all others by some
 * distance keeps it until the centroids have moved that far, and until then is left alone.
 */
export class BoundsAssigner implements Assigner {
  readonly labels: Int32Array;
  private readonly points: Points;
  private readonly metric: Metric;
  private readonly finder: Finder;
  /** Per cluster: the most that a lead can have shrunk, summed over the assigns so far. */
  private readonly drifts: Float64Array;
  /** Per point: the drift of its cluster at which its lead may be used up. */
  private readonly expiries: Float64Array;
  /** The first `watched` rows here are all that expire before their cluster's drift passes its horizon. */
  private readonly watchList: Int32Array;
  private readonly horizons: Float64Array;
  private watched = 0;
  private readonly due: Int32Array;
  private previous: Float64Array | null = null;

  constructor(points: Points, k: number, metric: Metric, finder: Finder) {
    const { count } = points;
    this.points = points;
    this.metric = metric;
    this.finder = finder;
    this.labels = new Int32Array(count).fill(-1);
    this.drifts = new Float64Array(k);
    this.expiries = new Float64Array(count);
    this.watchList = new Int32Array(count);
    this.due = new Int32Array(Math.min(count, BATCH));
    this.horizons = new Float64Array(k);
  }

  *assign(centroids: Float64Array, switches?: Switches): Work<number> {
    const moves = this.previous && this.drift(this.previous, centroids);
    if (!moves) this.forget();
    this.previous = centroids;
    this.finder.use(centroids, moves);

    let switched = 0;
    yield* inSlices(this.watched, centroids.length + 8 * this.points.dimensions, (from, to) => {
      for (let start = from; start < to; start += BATCH) {
        const end = Math.min(start + BATCH, to);
        if (moves) switched += this.check(this.due, 0, this.sift(start, end), switches);
        else switched += this.check(this.watchList, start, end, switches);
      }
    });
    return switched;
  }

  /** A lead shrinks by at most the move of its own centroid plus the longest move of any other. Returns the moves, if they count. */
  private drift(before: Float64Array, after: Float64Array): Float64Array | null {
    const { metric, drifts, horizons } = this;
    const moves = drifts.map((_, j) =>
      metric.toDistance(metric.cost(before, j * metric.dimensions, after, j * metric.dimensions)),
    );
    const [longest, second] = twoGreatest(moves);
    if (longest > 0 && drifts[0] > MOST_DRIFT_PER_MOVE * longest) return null;
    const shrinkOf = (j: number) => moves[j] + (moves[j] === longest ? second : longest);
    let passed = false;
    for (let j = 0; j < drifts.length; j++) {
      drifts[j] += shrinkOf(j) + metric.tieMargin(drifts[j], shrinkOf(j));
      passed ||= drifts[j] > horizons[j];
    }
    if (passed || horizons[0] - drifts[0] > 2 * WATCH_AHEAD * shrinkOf(0)) {
      for (let j = 0; j < drifts.length; j++) horizons[j] = drifts[j] + WATCH_AHEAD * shrinkOf(j);
      this.watch();
    }
    return moves;
  }

  /** Makes every point due. */
  private forget(): void {
    const { watchList } = this;
    this.drifts.fill(0);
    this.horizons.fill(0);
    for (let row = 0; row < watchList.length; row++) watchList[row] = row;
    this.watched = watchList.length;
  }

  // This loop and the next write every row and count only those wanted, as a branch would be a coin toss.
  private watch(): void {
    const { labels, expiries, horizons, watchList } = this;
    let watched = 0;
    for (let row = 0; row < labels.length; row++) {
      watchList[watched] = row;
      watched += +(expiries[row] <= horizons[labels[row]]);
    }
    this.watched = watched;
  }

  private sift(start: number, end: number): number {
    const { labels, expiries, drifts, watchList, due } = this;
    let count = 0;
    for (let i = start; i < end; i++) {
      const row = watchList[i];
      due[count] = row;
      count += +(expiries[row] <= drifts[labels[row]]);
    }
    return count;
  }

  private check(rows: Int32Array, start: number, end: number, switches: Switches | undefined): number {
    const { labels, expiries, drifts, finder } = this;
    let switched = 0;
    for (let i = start; i < end; i++) {
      const row = rows[i];
      const label = finder.find(row, labels[row]);
      expiries[row] = drifts[label] + finder.lead;
      if (label === labels[row]) continue;
      switches?.move(this.points, row, labels[row], label);
      labels[row] = label;
      switched++;
    }
    return switched;
  }
}

function twoGreatest(values: Float64Array): [number, number] {
  let greatest = 0;
  let second = 0;
  for (let i = 0; i < values.length; i++) {
    second = Math.max(second, Math.min(greatest, values[i]));
    greatest = Math.max(greatest, values[i]);
  }
  return [greatest, second];
}
