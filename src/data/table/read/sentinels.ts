import type { Pausable } from '../../pauses.ts';
import type { ReadOptions } from '../source.ts';
import type { Question } from '../table.ts';
import type { ColumnCells } from './cells.ts';
import { numberIn } from './numbers.ts';

interface Tally {
  value: number;
  count: number;
}

/** With fewer other values than this, a column is a scale or a flag, and its ends are meant. */
const MIN_DISTINCT = 5;
/** A survey has up to this many codes side by side: not asked, refused, does not know, no answer. */
const MOST_CODES = 4;
const NINES = /^-?9{2,}(?:\.9+)?$/;
/** 97, 998, 77, 888, −1, −8 */
const SURVEY_CODE = /^(?:-?9+[5-9]|-?([6-9])\1+|-\d)$/;

/** The lowest few distinct values of sign · x, from the end inwards. */
function endOf(values: Float64Array, sign: number): Tally[] {
  const end: Tally[] = [];
  let bound = Number.POSITIVE_INFINITY;
  const counts = new Int32Array(MOST_CODES + 2);
  const lowest = new Float64Array(MOST_CODES + 2).fill(bound);
  for (let row = 0; row < values.length; row++) {
    const value = sign * values[row];
    if (!(value <= bound)) continue;
    let at = 0;
    while (lowest[at] < value) at++;
    if (lowest[at] !== value) {
      for (let i = MOST_CODES; i > at; i--) {
        lowest[i] = lowest[i - 1];
        counts[i] = counts[i - 1];
      }
      lowest[at] = value;
      counts[at] = 0;
      bound = lowest[MOST_CODES];
    }
    counts[at]++;
  }
  for (let i = 0; counts[i] > 0; i++) end.push({ value: sign * lowest[i], count: counts[i] });
  return end;
}

/** How often a value must stand apart to raise the question. Nobody measures −999. */
function fewestAsked(value: number): number {
  if (!NINES.test(`${value}`)) return 3;
  return value < 0 ? 1 : 2;
}

function hasVariety(values: Float64Array, least: number): boolean {
  const seen = new Set<number>();
  return values.some((value) => !Number.isNaN(value) && seen.add(value).size >= least);
}

/** The values that stand apart at an end of a column, as the codes for "not measured" do: −200, −1, 98 and 99. */
function valuesApart(values: Float64Array): Tally[] {
  const ends = [endOf(values, 1), endOf(values, -1)];
  return ends.flatMap((end, side) => {
    for (let size = end.length - 1; size > 0; size--) {
      const codes = end.slice(0, size);
      if (size > 1 && !codes.every(({ value }) => SURVEY_CODE.test(`${value}`))) continue;
      const [{ value, count }, next] = [end[size - 1], end[size]];
      // The far end may be a code too, so the range of the rest is taken without it.
      const range = Math.abs(ends[1 - side][1].value - next.value);
      const gap = Math.abs(next.value - value);
      const onlyNegative =
        value < 0 && next.value >= 0 && Number.isInteger(value) && (gap > 2 || count > 3 * next.count);
      // Nines are a code beside however short a scale, unless they are just its next step, as in 1, 5, 9.
      const pastScale =
        /^-?9+$/.test(`${value}`) && Number.isInteger(next.value) && Math.abs(next.value) <= 10;
      const step = end.length > 2 ? Math.abs(end[2].value - next.value) : Infinity;
      if (size === 1 && pastScale && gap > Math.max(3, step) && range < 10) return codes;
      const ranges = size === 1 && NINES.test(`${value}`) ? 0.25 : size > 1 || value === 0 ? 1 : 3;
      // Several codes speak for themselves, even beside answers of yes and no.
      const variety = size > 1 ? size + 2 : MIN_DISTINCT + 1;
      if ((onlyNegative || gap > range * ranges) && hasVariety(values, variety)) return codes;
    }
    return [];
  });
}

/** One question for the codes that share a column, if they repeat enough to be more than far values. */
function questionsAbout(suspects: Tally[][]): Question[] {
  let groups: { values: number[]; count: number; columns: number[] }[] = [];
  for (const [column, tallies] of suspects.entries()) {
    const codes = tallies.filter(({ value }) => SURVEY_CODE.test(`${value}`));
    for (const part of [
      codes,
      ...tallies.filter((tally) => !codes.includes(tally)).map((tally) => [tally]),
    ]) {
      if (part.length === 0) continue;
      const values = part.map(({ value }) => value);
      const count = part.reduce((sum, tally) => sum + tally.count, 0);
      const joined = groups.filter((group) => group.values.some((value) => values.includes(value)));
      const all = [...joined, { values, count, columns: [column] }];
      groups = groups.filter((group) => !joined.includes(group));
      groups.push({
        values: [...new Set(all.flatMap((group) => group.values))].sort((a, b) => a - b),
        count: all.reduce((sum, group) => sum + group.count, 0),
        columns: [...new Set(all.flatMap((group) => group.columns))],
      });
    }
  }
  return groups
    .filter(({ values, count }) => values.some((value) => count >= fewestAsked(value)))
    .map((group) => ({ about: 'sentinel', ...group }));
}

/**
 * Blanks the numbers that mean "missing" and returns them by column. A typed marker holds everywhere. An answer
 * holds only where the value stands apart: 999 can be a code among ages and a price in the next column.
 */
export function* markMissing(
  columns: ColumnCells[],
  ownValues: (column: ColumnCells) => Float64Array,
  { missing, sentinels = {} }: ReadOptions,
): Pausable<{ markers: number[][]; questions: Question[] }> {
  const typed = [numberIn(missing)].filter((value) => !Number.isNaN(value));
  const markers: number[][] = [];
  const suspects: Tally[][] = [];
  for (const column of columns) {
    const marked: number[] = [];
    let confirmed = typed;
    let apart: Tally[];
    // One code can hide another behind it, as −999 does −99.
    do {
      for (const value of confirmed) column.markMissing(value);
      marked.push(...confirmed);
      apart = valuesApart(ownValues(column));
      confirmed = apart.map(({ value }) => value).filter((value) => sentinels[value]);
    } while (confirmed.length > 0);
    markers.push(marked);
    suspects.push(apart.filter(({ value }) => sentinels[value] === undefined));
    yield;
  }
  return { markers, questions: questionsAbout(suspects) };
}
