import { type Block, type Cells, filledWidth, type Grid, isFiller, lineOf } from '../file/grid.ts';
import { tableProblem } from '../problems.ts';
import { TABLE_LIMITS } from '../source.ts';
import type { Steps } from '../steps.ts';
import type { Rows, Table } from '../table.ts';
import { ColumnCells } from './cells.ts';
import type { Layout } from './layout.ts';
import { isNumber } from './numbers.ts';

export interface Scan extends Rows {
  cells: ColumnCells[];
  short: Table['short'];
}

/** The one pass over every cell. `spaced` says that spaces separate the cells, so that none can be blank. */
export function* scan(grid: Grid, layout: Layout, spaced: boolean, marker: string | undefined): Steps<Scan> {
  const width = layout.headings.length;
  const needed = layout.header ? filledWidth(layout.headings) : width;
  const capacity = Math.min(grid.lineCount, TABLE_LIMITS.rows, Math.floor(TABLE_LIMITS.cells / width));
  const cells = layout.headings.map(() => new ColumnCells(capacity, marker));
  const records = new Int32Array(capacity);
  const blocks: Block[] = [];
  let short: Scan['short'] = null;
  let row = 0;

  function checkWidth(block: Block, all: Cells[], index: number): void {
    const record = all[index];
    const found = record.length > width ? filledWidth(record) : record.length;
    // A cell too many, or a gap between spaces, moves the others under the wrong names.
    if (found > width || (spaced && record.some(isNumber))) {
      throw tableProblem('table-ragged', { line: lineOf(block, all, index), expected: width, found });
    }
    if (record.length >= needed) return;
    short ??= { count: 0, line: lineOf(block, all, index) };
    short.count++;
  }

  function addBlock(block: Block, all: Cells[]): void {
    for (let index = Math.max(0, layout.start - block.firstRecord); index < all.length; index++) {
      const record = all[index];
      if (isFiller(record)) continue;
      if (record.length !== width) checkWidth(block, all, index);
      if (row === TABLE_LIMITS.rows) throw tableProblem('table-too-many-rows', { limit: TABLE_LIMITS.rows });
      if (row === capacity) throw tableProblem('table-too-many-cells', { limit: TABLE_LIMITS.cells });
      const filled = Math.min(width, record.length);
      for (let column = 0; column < filled; column++) cells[column].add(row, record[column]);
      records[row++] = block.firstRecord + index;
    }
  }

  for (const [block, all] of grid.blocks()) {
    blocks.push(block);
    addBlock(block, all);
    yield block.firstLine / grid.lineCount;
  }
  if (row === 0) throw tableProblem('table-no-rows', { line: layout.header?.line ?? 1 });
  return { blocks, records: records.subarray(0, row), cells, short };
}
