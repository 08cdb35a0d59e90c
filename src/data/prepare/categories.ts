import type { Pauser } from '../pauses.ts';
import type { Cell } from '../table/file/grid.ts';
import { PLAIN_NUMBER } from '../table/read/characters.ts';
import { NO_VALUE } from '../table/read/numbers.ts';
import { TABLE_LIMITS } from '../table/source.ts';
import { rowBatches, type Table } from '../table/table.ts';

/** A column's distinct values, each as it is first written, and which of them each row has: −1 for a gap. */
export interface Categories {
  names: string[];
  codes: Int16Array;
}

/** What tells categories apart. Saving a file again can turn 01 into 1, so numbers go by their value. */
export function categoryKey(name: string): string | number {
  return PLAIN_NUMBER.test(name) && name.length <= 15 ? Number(name) : name;
}

/** The apostrophe is the one that an export puts before text that starts like a formula. */
function nameOf(cell: Cell | undefined): string {
  const text = `${typeof cell === 'object' && !PLAIN_NUMBER.test(`${cell}`) ? cell.value : (cell ?? '')}`;
  return text
    .replace(/^'(?=\s*[-+=@])|\ufeff/g, '')
    .trim()
    .replace(/\s+/g, ' ')
    .normalize();
}

/**
 * Calls `codeOf` once for each way in which a cell of the column is written, other than a gap, and gives every
 * row its code. Gives up, with null, when `codeOf` does.
 */
export async function codeRows(
  table: Table,
  column: number,
  codeOf: (name: string) => number | null,
  job: Pauser,
): Promise<Int16Array | null> {
  const { markers, values } = table.columns[column];
  const isGap = (name: string, row: number): boolean =>
    name === '' ||
    name === table.marker ||
    NO_VALUE.test(name) ||
    (markers.includes(Number(name)) && Number.isNaN(values[row]));
  const codes = new Int16Array(table.records.length);
  const known = new Map<Cell | undefined, number>();
  for await (const [rows, first] of rowBatches(table, job)) {
    for (let i = 0; i < rows.length; i++) {
      const cell = rows[i][column];
      let code: number | null | undefined = known.get(cell);
      if (code === undefined) {
        const name = nameOf(cell);
        code = isGap(name, first + i) ? -1 : codeOf(name);
        if (code === null) return null;
        if (typeof cell !== 'object' && known.size < 1000) known.set(cell, code);
      }
      codes[first + i] = code;
    }
  }
  return codes;
}

/** Null if the column has more values than can be categories. */
export async function categoriesOf(table: Table, column: number, job: Pauser): Promise<Categories | null> {
  const names: string[] = [];
  const seen = new Map<string | number, number>();
  // Each total or note may bring a label of its own.
  const limit = TABLE_LIMITS.categories + Math.min(table.asides.length, 1000);
  const codeOf = (name: string): number | null => {
    const key = categoryKey(name);
    if (!seen.has(key)) seen.set(key, names.push(name) - 1);
    return names.length > limit ? null : (seen.get(key) ?? null);
  };
  const codes = await codeRows(table, column, codeOf, job);
  return codes && { names, codes };
}
