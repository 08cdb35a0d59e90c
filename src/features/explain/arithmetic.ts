import type { Centre } from '../../kmeans/rules.ts';
import { formatCount, formatNumber } from '../../ui/format.ts';
import type { CentroidWorking } from '../../worker/frame.ts';

// These only write out the engine's numbers. None of them computes a result.

/** A longer sum is cut short with an ellipsis. */
const MOST_TERMS = 6;

function signed(value: number, decimals: number): string {
  return formatNumber(value, decimals).replace(/^-/, '−');
}

/** A negative number after an operator goes in brackets. */
function operand(value: number, decimals: number): string {
  return value < 0 ? `(${signed(value, decimals)})` : signed(value, decimals);
}

function sumOf(terms: readonly string[], count = terms.length): string {
  return [...terms.slice(0, MOST_TERMS), ...(count > MOST_TERMS ? ['…'] : [])].join(' + ');
}

/** `= 1.5`, or `≈ 1.414` if it has been rounded. */
function equals(value: number, decimals: number): string {
  const exact = formatNumber(value, decimals) === formatNumber(value, decimals + 5);
  return `${exact ? '=' : '≈'}\u00a0${signed(value, decimals)}`;
}

interface Distance {
  readonly point: readonly number[];
  readonly centroid: readonly number[];
  readonly distance: number;
  readonly squared: number;
}

/** `√((4 − 2)² + (3 − 7)²) = √20 ≈ 4.472`, or `|4 − 2| + |3 − 7| = 6` */
export function distanceLine(
  { point, centroid, distance, squared }: Distance,
  centre: Centre,
  decimals: number,
): string {
  const differences = point.map(
    (value, d) => `${signed(value, decimals)}\u00a0−\u00a0${operand(centroid[d], decimals)}`,
  );
  if (centre === 'median')
    return `${sumOf(differences.map((term) => `|${term}|`))} ${equals(distance, decimals)}`;
  const root = equals(squared, decimals).replace('\u00a0', '\u00a0√');
  return `√(${sumOf(differences.map((term) => `(${term})²`))}) ${root} ${equals(distance, decimals)}`;
}

/** `(6 + 3 + 7 + 6) / 4 = 22 / 4 = 5.5` */
export function meanLine(
  { members, count, sums, centre }: CentroidWorking,
  d: number,
  decimals: number,
): string {
  const terms = members.map((member, i) => (i === 0 ? signed : operand)(member[d], decimals));
  const divided = `\u00a0/\u00a0${formatCount(count)}`;
  return `(${sumOf(terms, count)})${divided} ${equals(sums[d], decimals)}${divided} ${equals(centre[d], decimals)}`;
}

/** `3, 6, 7 → 6`, or with an even count `3, 5, 6, 7 → (5 + 6) / 2 = 5.5` */
export function medianLine(
  { members, count, middles, centre }: CentroidWorking,
  d: number,
  decimals: number,
): string {
  const inOrder =
    count > members.length ? middles[d] : members.map((member) => member[d]).sort((a, b) => a - b);
  const listed = inOrder.map((value) => signed(value, decimals)).join(', ');
  const [low, high] = middles[d];
  const middle =
    high === undefined
      ? signed(centre[d], decimals)
      : `(${signed(low, decimals)} + ${operand(high, decimals)})\u00a0/\u00a02 ${equals(centre[d], decimals)}`;
  return `${count > members.length ? `…, ${listed}, …` : listed} → ${middle}`;
}
