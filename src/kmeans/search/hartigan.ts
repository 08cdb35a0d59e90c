import { labelsOf } from '../assign/assigner.ts';
import { CostTable } from '../assign/cost-table.ts';
import { Metric } from '../measure/metric.ts';
import type { Points } from '../points.ts';
import { centresOf } from '../update/centres.ts';

const MOST_SWEEPS = 30;

/**
 * Hartigan's method: moves single points whenever that lowers the SSE once both means have followed.
 * In small clusters this finds gains that an assign cannot see. Yields after each sweep, and returns new centroids.
 */
export function* movePoints(points: Points, start: Float64Array): Generator<void, Float64Array> {
  const k = start.length / points.dimensions;
  const labels = labelsOf(points, start, 'mean');
  const sizes = new Int32Array(k);
  for (const label of labels) sizes[label]++;
  const centroids = centresOf(points, labels, k, 'mean');
  const table = new CostTable(new Metric(points.dimensions, 'mean'), k);
  for (let round = 0; round < MOST_SWEEPS && sweep(points, labels, sizes, centroids, table); round++) yield;
  return centroids;
}

/** Offers every point a move, and returns whether any took one. */
function sweep(
  points: Points,
  labels: Int32Array,
  sizes: Int32Array,
  centroids: Float64Array,
  table: CostTable,
) {
  const { values, count, dimensions } = points;
  const { costs } = table;
  let moved = false;
  table.use(centroids);
  for (let row = 0; row < count; row++) {
    const from = labels[row];
    if (sizes[from] === 1) continue;
    table.measure(values, row * dimensions);
    // Leaving a cluster of n saves cost × n / (n − 1); joining one adds cost × n / (n + 1).
    let least = (costs[from] * sizes[from]) / (sizes[from] - 1);
    let to = from;
    for (let j = 0; j < sizes.length; j++) {
      if (j === from || costs[j] * sizes[j] >= least * (sizes[j] + 1)) continue;
      least = (costs[j] * sizes[j]) / (sizes[j] + 1);
      to = j;
    }
    if (to === from) continue;

    labels[row] = to;
    sizes[from]--;
    sizes[to]++;
    for (let d = 0; d < dimensions; d++) {
      const value = values[row * dimensions + d];
      centroids[from * dimensions + d] -= (value - centroids[from * dimensions + d]) / sizes[from];
      centroids[to * dimensions + d] += (value - centroids[to * dimensions + d]) / sizes[to];
    }
    table.use(centroids);
    moved = true;
  }
  return moved;
}
