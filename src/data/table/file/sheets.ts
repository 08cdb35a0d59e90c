import { isNumber } from '../read/numbers.ts';
import type { Cells, Grid } from './grid.ts';

export interface Sheet {
  name: string;
  records: Cells[];
}

const BLOCK_CELLS = 20_000;

/** The first sheet that holds a table of numbers, passing over covers and notes. */
export function defaultSheet(sheets: Sheet[]): Sheet {
  const counts = sheets.map(({ records }) => records.slice(0, 50).flat().filter(isNumber).length);
  return sheets[counts.findIndex((count) => count >= Math.min(20, Math.max(...counts) / 4))];
}

export function sheetGrid({ records }: Sheet): Grid {
  const size = Math.ceil(BLOCK_CELLS / (records[0]?.length || 1));
  return {
    lineCount: records.length,
    *blocks() {
      for (let first = 0; first < records.length; first += size) {
        const part = () => records.slice(first, first + size);
        yield [{ firstRecord: first, firstLine: first + 1, records: part, height: () => 1 }, part()];
      }
    },
  };
}
