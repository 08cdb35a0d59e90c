import { openFile } from '../../../../src/data/table/file/open.ts';
import { readTable } from '../../../../src/data/table/read/read.ts';
import { pointsOf, selectRows } from '../../../../src/data/table/selection.ts';
import { summarise } from '../../../../src/data/table/summary.ts';
import { rowBatches } from '../../../../src/data/table/table.ts';
import { toRows } from '../../../../src/kmeans/points.ts';

export const job = { pause: async () => {} };

/** Reads text, bytes or a Blob as the page would, and lays the result out for comparing. */
export async function read(file, options = {}, chosen = null) {
  const table = await readTable(await openFile(new Blob([file]), options.encoding, job), options, job);
  const selection = selectRows(table, chosen);
  const usable = selection.columns.length > 0 && selection.rows.length > 0;
  const cells = [];
  for await (const [rows] of rowBatches(table, job)) cells.push(...rows);
  return {
    ...summarise(table, selection),
    table,
    selection,
    cells,
    names: selection.columns.map((column) => table.columns[column].name),
    kinds: Object.fromEntries(table.columns.map(({ name, kind }) => [name, kind])),
    points: usable ? toRows(pointsOf(table, selection).points.values, selection.columns.length) : [],
  };
}
