import { NearestCentroid } from '../../kmeans/assign/nearest.ts';
import { Metric } from '../../kmeans/measure/metric.ts';
import type { Distance } from '../../kmeans/rules.ts';

/** How closely a border is located, in pixels. */
const PRECISION = 1 / 8;
/** The side of a tile, in pixels. */
const TILE = 32;
const ORIGIN = Float64Array.of(0, 0);

/** The few centroids that can be nearest somewhere in a square of the picture, and the rule among them. */
interface Tile {
  readonly labels: readonly number[];
  readonly rule: NearestCentroid;
}

/** A part of a line that lies in one centroid's region, from the end of the segment before it to `end`. */
export interface Segment {
  readonly label: number;
  readonly end: number;
}

/**
 * Finds the regions of centroids (x, y pairs in pixels) along rows and columns, by the engine's own rule.
 * With either distance a region meets such a line in a single segment, so bisection finds every border.
 */
export class Regions {
  private readonly centroids: Float64Array;
  private readonly metric: Metric;
  private readonly stretch: readonly number[];
  private readonly tiles: Tile[][] = [];
  private readonly probe = new Float64Array(2);

  /** `stretch` is how much x and y are drawn longer than they measure. */
  constructor(centroids: Float64Array, distance: Distance, stretch: readonly number[] = [1, 1]) {
    this.stretch = stretch;
    this.centroids = this.measured(centroids);
    this.metric = new Metric(2, distance);
  }

  private measured(pixels: Float64Array): Float64Array {
    return pixels.map((value, i) => value / this.stretch[i & 1]);
  }

  private tileAt(column: number, row: number): Tile {
    const { centroids, metric } = this;
    const middle = this.measured(Float64Array.of((column + 0.5) * TILE, (row + 0.5) * TILE));
    const costs = new Float64Array(centroids.length / 2).map((_, j) =>
      metric.cost(middle, 0, centroids, 2 * j),
    );
    // Going from the middle to a corner brings one centroid nearer, and takes another further, by half the diagonal.
    const diagonal = metric.toDistance(metric.cost(ORIGIN, 0, this.measured(Float64Array.of(TILE, TILE)), 0));
    const reach = metric.toDistance(Math.min(...costs)) + diagonal + PRECISION;
    const labels: number[] = [];
    for (let label = 0; label < costs.length; label++) {
      if (metric.toDistance(costs[label]) <= reach) labels.push(label);
    }
    const near = new Float64Array(2 * labels.length).map((_, i) => centroids[2 * labels[i >> 1] + (i & 1)]);
    return { labels, rule: new NearestCentroid(metric, labels.length).use(near) };
  }

  private labelOfProbe(): number {
    const { probe, tiles, stretch } = this;
    const column = Math.floor((probe[0] * stretch[0]) / TILE);
    const row = Math.floor((probe[1] * stretch[1]) / TILE);
    tiles[row] ??= [];
    tiles[row][column] ??= this.tileAt(column, row);
    const { labels, rule } = tiles[row][column];
    return labels[labels.length === 1 ? 0 : rule.find(probe, 0)];
  }

  /** The segments from 0 to `length` along x (`axis` 0) or y (1), where the other coordinate is `across`. */
  along(axis: 0 | 1, across: number, length: number): Segment[] {
    const { probe, stretch } = this;
    probe[1 - axis] = across / stretch[1 - axis];
    const labelAt = (position: number): number => {
      probe[axis] = position / stretch[axis];
      return this.labelOfProbe();
    };
    const segments: Segment[] = [];
    const bisect = (from: number, first: number, to: number, last: number): void => {
      if (first === last) return;
      const middle = (from + to) / 2;
      if (to - from <= PRECISION) segments.push({ label: first, end: middle });
      else {
        const label = labelAt(middle);
        bisect(from, first, middle, label);
        bisect(middle, label, to, last);
      }
    };
    const last = labelAt(length);
    bisect(0, labelAt(0), length, last);
    segments.push({ label: last, end: length });
    return segments;
  }
}
