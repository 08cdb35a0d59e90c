import { NearestCentroid } from '../assign/nearest.ts';
import { Metric } from '../measure/metric.ts';
import { gatherRows, type Points } from '../points.ts';
import type { Random } from '../random.ts';
import type { Distance } from '../rules.ts';
import { Coverage } from '../start/coverage.ts';
import { drawRow } from '../start/draw.ts';
import { inSlices, type Work } from '../work.ts';

/** A new centroid starts this near its twin, relative to the cluster's radius. */
const TWIN_OFFSET = 0.01;

/**
 * The moves of breathing k-means (Fritzke, 2020): add centroids where they help most, and remove those missed least.
 * Each returns new centroids.
 */
export class Breathing {
  private readonly points: Points;
  private readonly metric: Metric;
  private readonly random: Random;

  constructor(points: Points, distance: Distance, random: Random) {
    this.points = points;
    this.metric = new Metric(points.dimensions, distance);
    this.random = random;
  }

  /** Greedy k-means++, from one random point. */
  *start(k: number): Work<Float64Array> {
    return yield* this.addGreedily(this.pointAt(drawRow(this.points, this.random)), k - 1, false);
  }

  /** Adds the best of a few points drawn as in k-means++, `count` times. The farthest point may compete too. */
  *addGreedily(centroids: Float64Array, count: number, tryFarthest: boolean): Work<Float64Array> {
    const { dimensions } = this.points;
    const coverage = new Coverage(this.points, this.metric);
    yield* coverage.startFrom(centroids);
    const grown = this.withRoom(centroids, count);
    const draws = 2 + Math.floor(Math.log(grown.length / dimensions));
    for (let offset = centroids.length; offset < grown.length; offset += dimensions) {
      const rows = Array.from({ length: draws }, () => coverage.rowAt(this.random.nextDouble()));
      if (tryFarthest) rows.push(coverage.farthest());
      let best = { point: this.pointAt(0), gain: 0 };
      for (const row of rows.filter((row) => row >= 0)) {
        const point = this.pointAt(row);
        const gain = yield* coverage.gain(point);
        if (gain > best.gain) best = { point, gain };
      }
      grown.set(best.point, offset);
      yield* coverage.add(best.point);
      yield;
    }
    return grown;
  }

  /** Adds a twin beside each of the `count` centroids with the largest error. */
  *addTwins(centroids: Float64Array, count: number): Work<Float64Array> {
    const { dimensions } = this.points;
    const { errors, sizes } = yield* this.survey(centroids);
    const grown = this.withRoom(centroids, count);
    let at = centroids.length;
    for (const j of ascending(errors).slice(-count)) {
      const offset = TWIN_OFFSET * this.metric.toDistance(errors[j] / (sizes[j] || 1));
      for (let d = 0; d < dimensions; d++) {
        grown[at++] = centroids[j * dimensions + d] + offset * (this.random.nextDouble() - 0.5);
      }
    }
    return grown;
  }

  /** Removes the `count` centroids whose loss would raise the error least; at most half of them. */
  *remove(centroids: Float64Array, count: number): Work<Float64Array> {
    const { dimensions } = this.points;
    const { losses } = yield* this.survey(centroids);
    const kept = new Set(losses.keys());
    const spared = new Set<number>();
    for (const j of ascending(losses)) {
      if (spared.has(j)) continue;
      kept.delete(j);
      if (kept.size === losses.length - count) break;
      // Two close centroids each look cheap to lose, but only while the other stays.
      const gap = (other: number) =>
        this.metric.cost(centroids, j * dimensions, centroids, other * dimensions);
      spared.add([...kept].reduce((nearest, other) => (gap(other) < gap(nearest) ? other : nearest)));
    }
    return gatherRows(centroids, dimensions, [...kept]);
  }

  /** Per centroid: its weight, its error, and how much the error would rise if its points went to their next nearest. */
  private *survey(centroids: Float64Array) {
    const { values, weights, count, dimensions } = this.points;
    const k = centroids.length / dimensions;
    const [sizes, errors, losses] = [new Float64Array(k), new Float64Array(k), new Float64Array(k)];
    const rule = new NearestCentroid(this.metric, k).use(centroids);
    yield* inSlices(count, centroids.length + 32, (start, end) => {
      for (let row = start; row < end; row++) {
        const label = rule.find(values, row * dimensions);
        const weight = weights ? weights[row] : 1;
        sizes[label] += weight;
        errors[label] += weight * rule.table.costs[label];
        losses[label] += weight * (rule.table.floor - rule.table.costs[label]);
      }
    });
    return { sizes, errors, losses };
  }

  private pointAt(row: number): Float64Array {
    return gatherRows(this.points.values, this.points.dimensions, [row]);
  }

  private withRoom(centroids: Float64Array, count: number): Float64Array {
    const grown = new Float64Array(centroids.length + count * this.points.dimensions);
    grown.set(centroids);
    return grown;
  }
}

/** The indexes of the values, from that of the least to that of the greatest. */
function ascending(values: Float64Array): number[] {
  return [...values.keys()].sort((a, b) => values[a] - values[b]);
}
