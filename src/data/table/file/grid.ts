/** Only a workbook has cells that are numbers already. */
export type Cell = string | number;

/** The cells of one line, or of several if a quoted cell holds line breaks. */
export type Cells = Cell[];

/** Consecutive records of a file. Text stays text until it is asked for, at a fraction of its cells' memory. */
export interface Block {
  readonly firstRecord: number;
  readonly firstLine: number;
  records(): Cells[];
  /** The lines that a record takes up. */
  height(record: Cells): number;
}

/** A file as cells, before anything is known about what they mean. */
export interface Grid {
  /** At least the number of records. */
  readonly lineCount: number;
  /** Each block with its records, which the first pass has at hand anyway. */
  blocks(): Iterable<[Block, Cells[]]>;
}

export function lineOf(block: Block, records: Cells[], index: number): number {
  return records.slice(0, index).reduce((line, record) => line + block.height(record), block.firstLine);
}

/** Stray separators count as blank: a file saved twice, in two locales, is padded with the other one's. */
export function isBlank(cell: Cell | undefined): boolean {
  return cell === undefined || (typeof cell === 'string' && /^[\s,;]*$/.test(cell));
}

/** Blank rows, Markdown's rules and fences, and the end-of-file mark of DOS are not rows. */
export function isFiller(record: Cells): boolean {
  const first = record[0];
  // Nearly every row starts with a digit or a letter, and is settled by that.
  if (typeof first === 'number' || /^[\w.]/.test(first ?? '')) return false;
  return record.every(
    (cell) => isBlank(cell) || cell === '\x1a' || /^\s*(?::?-{3,}:?|```\w*)\s*$/.test(`${cell}`),
  );
}

/** The number of cells up to the last that holds something. */
export function filledWidth(record: Cells): number {
  return record.findLastIndex((cell) => !isBlank(cell)) + 1;
}

export interface NumberedRecord {
  index: number;
  line: number;
  cells: Cells;
}

/** The first records that are not filler: enough to see how a file is laid out. */
export function headOf(grid: Grid, count: number): NumberedRecord[] {
  const head: NumberedRecord[] = [];
  for (const [block, records] of grid.blocks()) {
    let line = block.firstLine;
    for (const [i, cells] of records.entries()) {
      if (!isFiller(cells)) head.push({ index: block.firstRecord + i, line, cells });
      if (head.length === count) return head;
      line += block.height(cells);
    }
  }
  return head;
}

export function mostCommon(values: number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}
