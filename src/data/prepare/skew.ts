import { mean } from 'd3-array';

/** Spending and population are usually above this; a bell curve is at 0, and an exponential at 2. */
const STRONG_SKEW = 2;
const MOST_SAMPLED = 5000;

/** The third standardised moment. */
function skewness(values: number[]): number {
  const centre = mean(values) ?? 0;
  const moment = (power: number): number => mean(values, (value) => (value - centre) ** power) ?? 0;
  return moment(3) / moment(2) ** 1.5;
}

/** Whether a few large values dominate these rows of a column, and a log scale would largely even that out. */
export function wantsLog(values: Float64Array, rows: Int32Array): boolean {
  const stride = Math.max(1, rows.length / MOST_SAMPLED);
  const sample: number[] = [];
  for (let at = 0; at < rows.length; at += stride) {
    const value = values[rows[Math.floor(at)]];
    if (!Number.isNaN(value)) sample.push(value);
  }
  const skew = skewness(sample);
  if (!(skew > STRONG_SKEW)) return false;
  const offset = sample.includes(0) ? 1 : 0;
  return Math.abs(skewness(sample.map((value) => Math.log(value + offset)))) < skew / 2;
}
