import { Metric } from '../kmeans/metric.ts';
import { NearestCentroid } from '../kmeans/nearest.ts';
import type { Centre } from '../kmeans/rules.ts';

/** How closely a border is located, in pixels. */
const PRECISION = 1 / 8;

/** A stretch of a line that lies in one centroid's region, from the end of the stretch before it to `end`. */
export interface Stretch {
  readonly label: number;
  readonly end: number;
}

/**
 * Finds the regions of centroids (x, y pairs in pixels) along rows and columns, by the engine's own rule.
 * With either distance a region meets such a line in a single stretch, so bisection finds every border.
 */
export class Regions {
  private readonly rule: NearestCentroid;
  private readonly probe = new Float64Array(2);

  constructor(centroids: Float64Array, centre: Centre) {
    this.rule = new NearestCentroid(new Metric(2, centre), centroids.length / 2).use(centroids);
  }

  /** The stretches from 0 to `length` along x (`axis` 0) or y (1), where the other coordinate is `across`. */
  along(axis: 0 | 1, across: number, length: number): Stretch[] {
    const { rule, probe } = this;
    probe[1 - axis] = across;
    const labelAt = (position: number): number => {
      probe[axis] = position;
      return rule.find(probe, 0);
    };
    const stretches: Stretch[] = [];
    const bisect = (from: number, first: number, to: number, last: number): void => {
      if (first === last) return;
      const middle = (from + to) / 2;
      if (to - from <= PRECISION) stretches.push({ label: first, end: middle });
      else {
        const label = labelAt(middle);
        bisect(from, first, middle, label);
        bisect(middle, label, to, last);
      }
    };
    const last = labelAt(length);
    bisect(0, labelAt(0), length, last);
    stretches.push({ label: last, end: length });
    return stretches;
  }
}
