import type { UsedCells } from '../table/selection.ts';
import type { Pauser } from '../table/source.ts';
import { excerpt } from '../table/summary.ts';
import { rowBatches, type Table } from '../table/table.ts';

/** A column's values, and which of them each point has. */
export interface Categories {
  /** The commonest first. */
  names: string[];
  /** One index into `names` per point; `names.length` for any rarer value. */
  codes: Uint8Array;
}

export interface CrossTable {
  /** `name` is null for all rarer values together. `counts` has one entry per cluster. */
  rows: { name: string | null; counts: number[] }[];
}

const MOST_SHOWN = 20;
/** Past this many values a column is a list of names, and later newcomers count as rare. */
const MOST_TRACKED = 10_000;

export async function categoriesOf(
  table: Table,
  selection: UsedCells,
  column: number,
  job: Pauser,
): Promise<Categories> {
  const seen = new Map<string, { index: number; count: number }>();
  const indices = new Int16Array(selection.rows.length).fill(-1);
  let point = 0;
  for await (const [rows, first] of rowBatches(table, job)) {
    for (; selection.rows[point] < first + rows.length; point++) {
      const name = `${rows[selection.rows[point] - first][column] ?? ''}`.trim().normalize();
      if (!seen.has(name) && seen.size < MOST_TRACKED) seen.set(name, { index: seen.size, count: 0 });
      const entry = seen.get(name);
      if (!entry) continue;
      entry.count++;
      indices[point] = entry.index;
    }
  }
  const common = [...seen].sort(([, a], [, b]) => b.count - a.count).slice(0, MOST_SHOWN);
  const ranks = new Map(common.map(([, { index }], rank) => [index, rank]));
  return {
    names: common.map(([name]) => excerpt(name)),
    codes: new Uint8Array(indices.length).map((_, i) => ranks.get(indices[i]) ?? common.length),
  };
}

export function crossTable({ names, codes }: Categories, labels: Int32Array, k: number): CrossTable {
  const rows = [...names, null].map((name) => ({ name, counts: Array<number>(k).fill(0) }));
  for (let point = 0; point < codes.length; point++) rows[codes[point]].counts[labels[point]]++;
  return { rows: rows.filter(({ counts }) => counts.some((count) => count > 0)) };
}
