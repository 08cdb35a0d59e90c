import { CostTable } from '../assign/cost-table.ts';
import type { Points } from '../points.ts';
import { inSlices, type Work } from '../work.ts';
import type { Metric } from './metric.ts';

/** Costs are measured to this many points at a time. */
export const BLOCK = 64;

/** Keeping all costs pays from this many dimensions on, and takes 36 MB for this many points. */
const LEAST_KEPT_DIMENSIONS = 16;
const MOST_KEPT_POINTS = 3000;

/** The costs between points, a block at a time. */
export class PairCosts {
  readonly points: Points;
  readonly metric: Metric;
  /** Each point's cost at every earlier one. */
  private kept: Float64Array | null = null;

  constructor(points: Points, metric: Metric) {
    this.points = points;
    this.metric = metric;
  }

  /** Works out every cost now, if that pays for several uses and there is room. */
  *keep(): Work {
    const { count, dimensions } = this.points;
    if (dimensions < LEAST_KEPT_DIMENSIONS || count > MOST_KEPT_POINTS) return;
    const kept = new Float64Array(startOf(count));
    for (let first = 0; first < count; first += BLOCK) {
      const costsOf = this.to(Array.from({ length: Math.min(BLOCK, count - first) }, (_, i) => first + i));
      yield* inSlices(count - first, BLOCK * dimensions, (start, end) => {
        for (let row = first + start; row < first + end; row++) {
          kept.set(costsOf(row).subarray(0, Math.min(BLOCK, row - first)), startOf(row) + first);
        }
      });
    }
    this.kept = kept;
  }

  /** A function that gives one row's cost at each of `block`, in an array that its next call overwrites. */
  to(block: readonly number[]): (row: number) => Float64Array {
    const { kept } = this;
    const { values, dimensions } = this.points;
    if (kept) {
      const costs = new Float64Array(block.length);
      return (row) => {
        for (let i = 0; i < block.length; i++) {
          const other = block[i];
          costs[i] = other === row ? 0 : kept[startOf(Math.max(row, other)) + Math.min(row, other)];
        }
        return costs;
      };
    }
    const table = new CostTable(this.metric, block.length);
    for (const [i, row] of block.entries()) table.set(i, values, row * dimensions);
    return (row) => {
      table.measure(values, row * dimensions);
      return table.costs;
    };
  }
}

function startOf(row: number): number {
  return (row * (row - 1)) >> 1;
}
