import { Estimates, listOfAll, type PackedPoints } from '../../measure/estimates.ts';
import type { Metric } from '../../measure/metric.ts';
import type { Points } from '../../points.ts';
import { NearestCentroid } from '../nearest.ts';
import { Ranking } from '../ranking.ts';
import type { Finder } from './finder.ts';

/**
 * For 3 to 256 centroids, by estimates. Most points that come due lie on the border between two clusters, so each keeps its
 * runner-up and a second lead, over all the rest. While that one lasts, only two centroids are measured.
 */
export class PairFinder implements Finder {
  lead = 0;
  private readonly points: Points;
  private readonly metric: Metric;
  private readonly estimates: Estimates;
  private readonly rule: NearestCentroid;
  private readonly runnersUp: Uint8Array;
  /** Per point: the drift at which its lead over the rest may be used up. */
  private readonly expiries: Float64Array;
  /** The most that any lead can have shrunk, summed over the assigns so far. */
  private drift = 0;
  private readonly pair = new Int32Array(2);
  private readonly all: Int32Array;
  private readonly ranking: Ranking;

  constructor(points: Points, packed: PackedPoints, k: number, metric: Metric) {
    this.points = points;
    this.metric = metric;
    this.estimates = new Estimates(packed, k);
    this.all = listOfAll(k);
    this.ranking = new Ranking(this.estimates.floors, k);
    this.rule = new NearestCentroid(metric, k);
    this.runnersUp = new Uint8Array(points.count);
    this.expiries = new Float64Array(points.count);
  }

  use(centroids: Float64Array, moves: Float64Array | null): void {
    const { dimensions } = this.metric;
    this.rule.use(centroids);
    for (let j = 0; j * dimensions < centroids.length; j++) {
      if (moves?.[j] !== 0) this.estimates.set(j, centroids, j * dimensions);
    }
    if (moves) {
      const [longest, second = 0] = moves.toSorted().reverse();
      this.drift += longest + second + this.metric.tieMargin(this.drift, longest + second);
    } else {
      this.drift = 0;
      this.expiries.fill(0);
    }
  }

  find(row: number, label: number): number {
    const overRest = this.expiries[row] - this.drift;
    return overRest > 0 ? this.findInPair(row, label, overRest) : this.findAmongAll(row);
  }

  private findInPair(row: number, label: number, overRest: number): number {
    const { estimates, pair } = this;
    const { floors } = estimates;
    pair[0] = label;
    pair[1] = this.runnersUp[row];
    estimates.measure(row, pair, 2);
    const first = +(floors[1] < floors[0]);
    const overOther = Math.sqrt(floors[1 - first]) - this.reach(row, pair[first], floors[first]);
    return this.decide(row, pair[first], pair[1 - first], overOther, overRest);
  }

  private findAmongAll(row: number): number {
    const { estimates, all, ranking } = this;
    const { floors } = estimates;
    estimates.measure(row, all, all.length - 1);
    const leader = ranking.rankThree();
    const reach = this.reach(row, leader, floors[leader]);
    const overOther = Math.sqrt(ranking.sureShare * floors[ranking.second]) - reach;
    const overRest = Math.sqrt(ranking.sureShare * floors[ranking.third]) - reach;
    this.expiries[row] = this.drift + overRest;
    return this.decide(row, leader, ranking.second, overOther, overRest);
  }

  private decide(row: number, leader: number, other: number, overOther: number, overRest: number): number {
    let nearest = leader;
    this.lead = Math.min(overOther, overRest);
    if (this.lead <= 0) {
      nearest = this.rule.find(this.points.values, row * this.points.dimensions);
      this.lead = this.rule.lead;
    }
    // With a lead over the rest, the nearest is one of the pair. Without one, the runner-up is never used.
    this.runnersUp[row] = leader ^ other ^ nearest;
    return nearest;
  }

  /** A centroid that is further than this neither beats nor ties with centroid `j`, whose cost has this floor. */
  private reach(row: number, j: number, floor: number): number {
    const upper = Math.sqrt(floor + this.estimates.spread(row, j));
    return upper + this.metric.tieMargin(this.rule.magnitudes[j], upper);
  }
}
