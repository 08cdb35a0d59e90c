import { filledWidth } from './file/grid.ts';
import type { ColumnKind } from './read/kinds.ts';
import { type Gap, gapsIn, type UsedCells } from './selection.ts';
import { type Question, rowAt, type Table } from './table.ts';

export interface ColumnSummary {
  name: string;
  kind: ColumnKind;
  /** Whether it has any number to cluster. */
  usable: boolean;
  /** Whether its first rows repeat a few values, as categories do. */
  repeats: boolean;
}

export interface PreviewLine {
  line: number;
  role: 'title' | 'header' | 'row' | 'left-out';
  cells: string[];
  /** What each cell of a row was read as; NaN if not as a number. */
  values: number[];
}

/** How a table was understood: small, and plain enough to cross to the page. */
export interface TableSummary
  extends Pick<Table, 'separator' | 'sheet' | 'decimal' | 'short' | 'endsWithTotal'> {
  headerLine: number;
  columns: ColumnSummary[];
  chosen: number[];
  rowCount: number;
  rowsUsed: number;
  /** The worst first. For the first few, `example` is the first cell with stray text. */
  gaps: (Gap & { example: { line: number; text: string } | null })[];
  /** The numbers that were taken to mean "missing". */
  markers: number[];
  /** Only those that bear on the chosen columns. */
  questions: Question[];
  preview: PreviewLine[];
}

const PREVIEW_ROWS = 8;
const EXAMPLES = 5;

/** Long enough to recognise. */
export function excerpt(cell: string | number | undefined): string {
  const text = `${cell ?? ''}`.trim();
  return text.length > 80 ? `${text.slice(0, 80)}…` : text;
}

export function summarise(table: Table, selection: UsedCells): TableSummary {
  const { separator, sheet, decimal, short, endsWithTotal, columns } = table;
  const chosen = selection.columns;
  const gaps = gapsIn(table, selection)
    .sort((a, b) => b.missing + b.stray - a.missing - a.stray)
    .map((gap, rank) => {
      const first = gap.stray > 0 && rank < EXAMPLES ? rowAt(table, gap.firstStray) : null;
      return { ...gap, example: first && { line: first.line, text: excerpt(first.cells[gap.column]) } };
    });
  const questions = table.questions.flatMap((question): Question[] => {
    if (!('columns' in question)) return [{ ...question, text: excerpt(question.text) }];
    const affected = question.columns.filter((column) => chosen.includes(column));
    return affected.length > 0 ? [{ ...question, columns: affected }] : [];
  });
  return {
    ...{ separator, sheet, decimal, short, endsWithTotal, chosen, gaps, questions },
    headerLine: table.layout.header?.line ?? 0,
    columns: columns.map(({ name, kind, numbers }, column) => {
      const distinct = new Set(table.head.map(({ cells }) => cells[column])).size;
      return {
        name: excerpt(name),
        kind,
        usable: numbers > 0,
        repeats: distinct <= Math.min(20, table.head.length / 2 + 1),
      };
    }),
    rowCount: table.records.length,
    rowsUsed: selection.rows.length,
    markers: [...new Set(chosen.flatMap((column) => columns[column].markers))],
    preview: previewOf(table, selection),
  };
}

function previewOf({ head, layout, records, columns }: Table, selection: UsedCells): PreviewLine[] {
  const used = selection.rows.subarray(0, PREVIEW_ROWS);
  const above = head.filter(({ index }) => index < layout.start);
  return head.slice(0, above.length + PREVIEW_ROWS).map(({ index, line, cells }): PreviewLine => {
    if (index === layout.header?.index) return { line, role: 'header', cells: [], values: [] };
    const texts = cells.slice(0, filledWidth(cells)).map(excerpt);
    if (index < layout.start) return { line, role: 'title', cells: texts, values: [] };
    const row = records.indexOf(index);
    return {
      line,
      role: used.includes(row) ? 'row' : 'left-out',
      cells: texts,
      values: columns.map(({ values }) => values[row]),
    };
  });
}
