import type { Metric } from '../../measure/metric.ts';
import type { Points } from '../../points.ts';
import { NearestCentroid } from '../nearest.ts';
import type { Finder } from './finder.ts';

/** Asks the rule, which measures every centroid. */
export class PlainFinder implements Finder {
  private readonly points: Points;
  private readonly rule: NearestCentroid;

  constructor(points: Points, k: number, metric: Metric) {
    this.points = points;
    this.rule = new NearestCentroid(metric, k);
  }

  get lead(): number {
    return this.rule.lead;
  }

  use(centroids: Float64Array): void {
    this.rule.use(centroids);
  }

  find(row: number): number {
    return this.rule.find(this.points.values, row * this.points.dimensions);
  }
}
