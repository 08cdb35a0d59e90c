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

export function scalingOf(points: Points): Scaling {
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

/** Gives every column the mean 0 and the population deviation 1. */
export function standardise(points: Points): { points: Points; scaling: Scaling } {
  const { values, count, dimensions } = points;
  const scaling = scalingOf(points);
  const { means, deviations } = scaling;
  const scaled = new Float64Array(count * dimensions);
  for (let at = 0; at < scaled.length; at += dimensions) {
    for (let d = 0; d < dimensions; d++) scaled[at + d] = (values[at + d] - means[d]) / deviations[d];
  }
  return { points: { values: scaled, count, dimensions }, scaling };
}

export function toOwnUnits(row: ArrayLike<number>, scaling: Scaling | null): number[] {
  return Array.from(row, (value, d) => (scaling ? value * scaling.deviations[d] + scaling.means[d] : value));
}

export function toScaledUnits(row: ArrayLike<number>, scaling: Scaling | null): number[] {
  return Array.from(row, (value, d) =>
    scaling ? (value - scaling.means[d]) / scaling.deviations[d] : value,
  );
}
