import type { Points } from '../../kmeans/points.ts';

/** scaled = (own − mean) / deviation, column by column. A constant column has the deviation 1. */
export interface Scaling {
  means: number[];
  deviations: number[];
}

/** Summed as offsets from the first row, which is exact for a constant column and keeps timestamps' digits. */
export function columnMeans({ values, count, dimensions }: Points): number[] {
  const sums = new Float64Array(dimensions);
  for (let at = 0; at < count * dimensions; at += dimensions) {
    for (let d = 0; d < dimensions; d++) sums[d] += values[at + d] - values[d];
  }
  return Array.from(sums, (sum, d) => (count ? values[d] + sum / count : 0));
}

function scalingOf(points: Points): Scaling {
  const { values, count, dimensions } = points;
  const means = columnMeans(points);
  const squares = new Float64Array(dimensions);
  for (let at = 0; at < count * dimensions; at += dimensions) {
    for (let d = 0; d < dimensions; d++) {
      const offset = values[at + d] - means[d];
      squares[d] += offset * offset;
    }
  }
  return { means, deviations: Array.from(squares, (sum) => Math.sqrt(sum / count) || 1) };
}

export function scaleWith(points: Points, { means, deviations }: Scaling): Points {
  const { values, count, dimensions } = points;
  const scaled = new Float64Array(count * dimensions);
  for (let at = 0; at < scaled.length; at += dimensions) {
    for (let d = 0; d < dimensions; d++) scaled[at + d] = (values[at + d] - means[d]) / deviations[d];
  }
  return { values: scaled, count, dimensions };
}

/**
 * Gives every number the mean 0 and the population deviation 1, unless `numbers` is false. The flags of one column's
 * categories share a deviation either way, so that their variances add up to 1 and the column counts as one number.
 */
export function standardise(
  points: Points,
  categories: readonly number[] = [],
  numbers = true,
): { points: Points; scaling: Scaling } {
  const scaling = scalingOf(points);
  const { means, deviations } = scaling;
  let end = points.dimensions;
  for (const count of categories.toReversed()) {
    const variance = means.slice(end - count, end).reduce((sum, share) => sum + share * (1 - share), 0);
    deviations.fill(Math.sqrt(variance) || 1, end - count, end);
    end -= count;
  }
  if (!numbers) {
    means.fill(0);
    deviations.fill(1, 0, end);
  }
  return { points: scaleWith(points, scaling), scaling };
}

export function toOwnUnits(row: ArrayLike<number>, scaling: Scaling | null): number[] {
  return Array.from(row, (value, d) => (scaling ? value * scaling.deviations[d] + scaling.means[d] : value));
}

export function toScaledUnits(row: ArrayLike<number>, scaling: Scaling | null): number[] {
  return Array.from(row, (value, d) =>
    scaling ? (value - scaling.means[d]) / scaling.deviations[d] : value,
  );
}
