/** A value that stands apart at one end of a column, as the codes for "not measured" do: −200, 999, −1. */
export interface Outlier {
  value: number;
  count: number;
  /** Whether it repeats enough to raise the question by itself. */
  repeated: boolean;
}

/** With fewer other values than this, a column is a scale or a flag, and its ends are meant. */
const MIN_DISTINCT = 5;

export function impossibleValues(values: Float64Array): Outlier[] {
  const low = extreme(values, 1);
  const high = extreme(values, -1);
  return [low, high].flatMap(({ value, count, next, nextCount }, end) => {
    const other = end ? low : high;
    // The far end may be a code too, so the range of the rest is taken without it.
    const range = Math.abs(other.next - next);
    const gap = Math.abs(next - value);
    const nines = /^-?9{2,}(?:\.9+)?$/.test(`${value}`);
    const onlyNegative =
      value < 0 && next >= 0 && Number.isInteger(value) && (gap > 2 || count > 3 * nextCount);
    const apart = gap > range * (nines ? 0.25 : value === 0 ? 1 : 3);
    if (!(onlyNegative || apart) || !hasVariety(values)) return [];
    return [{ value, count, repeated: count >= (nines ? 2 : 3) }];
  });
}

/** The two lowest distinct values of sign · x, and how often each occurs. */
function extreme(
  values: Float64Array,
  sign: number,
): Record<'value' | 'count' | 'next' | 'nextCount', number> {
  let [first, second] = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
  let [count, nextCount] = [0, 0];
  for (let row = 0; row < values.length; row++) {
    const value = sign * values[row];
    if (!(value <= second)) continue;
    if (value < first) [first, count, second, nextCount] = [value, 1, first, count];
    else if (value === first) count++;
    else if (value < second) [second, nextCount] = [value, 1];
    else nextCount++;
  }
  return { value: sign * first, count, next: sign * second, nextCount };
}

function hasVariety(values: Float64Array): boolean {
  const seen = new Set<number>();
  return values.some((value) => !Number.isNaN(value) && seen.add(value).size > MIN_DISTINCT);
}
