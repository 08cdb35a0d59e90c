import { quickselect } from 'd3-array';

export const PAGE_ROWS = 20;

/** Negative if point `a` comes before point `b`. */
export type Order = (a: number, b: number) => number;

/** By a number for each point. Those without one come last either way. */
export function byNumber(numberOf: (point: number) => number, descending: boolean): Order {
  const sign = descending ? -1 : 1;
  return (a, b) => {
    const [x, y] = [numberOf(a), numberOf(b)];
    return sign * (x - y) || Number(Number.isNaN(x)) - Number(Number.isNaN(y));
  };
}

/** As a person sorts: "b" before "C", and "row 9" before "row 10". Blanks come last either way. */
export function byText(textOf: (point: number) => string, descending: boolean): Order {
  const { compare } = new Intl.Collator('ja', { numeric: true });
  const sign = descending ? -1 : 1;
  return (a, b) => {
    const [x, y] = [textOf(a), textOf(b)];
    return x === y ? 0 : Number(x === '') - Number(y === '') || sign * compare(x, y);
  };
}

/** The points of one cluster, or of all. */
export function membersOf(labels: ArrayLike<number>, cluster: number | null): Int32Array {
  const members = new Int32Array(labels.length);
  let count = 0;
  for (let point = 0; point < labels.length; point++) {
    if (cluster === null || labels[point] === cluster) members[count++] = point;
  }
  return members.subarray(0, count);
}

/**
 * `count` points from the position `first` of the sorted members, found in linear time without sorting the rest.
 * Ties go by the file's order, so that pages never overlap. It rearranges `members`.
 */
export function sortedPage(members: Int32Array, order: Order, first: number, count: number): number[] {
  const compare = (a: unknown, b: unknown): number => order(Number(a), Number(b)) || Number(a) - Number(b);
  const end = Math.min(first + count, members.length);
  if (first >= end) return [];
  quickselect(members, end - 1, 0, members.length - 1, compare);
  quickselect(members, first, 0, end - 1, compare);
  return [...members.subarray(first, end)].sort(compare);
}
