import type { JSX } from 'preact';
import type { TableSummary } from '../../data/table/summary.ts';
import { counted, formatCount as n } from '../../ui/format.ts';
import { defineText } from '../../ui/language.ts';
import { useStore } from '../../ui/store.ts';
import { columnList } from './column-list.ts';

const text = defineText(
  {
    all: (rows: number, columns: number) =>
      `${counted(rows, 'row')} × ${counted(columns, 'column')} clustered.`,
    some: (used: number, rows: number, columns: number) =>
      `${n(used)} of ${counted(rows, 'row')} × ${counted(columns, 'column')} clustered.`,
    leftOut: (rows: number) => `${counted(rows, 'row')} left out:`,
    missing: (count: number, columns: string, several: boolean) =>
      `${n(count)} missing in ${several ? 'each of ' : ''}${columns}`,
    others: 'and gaps in other columns',
    stray: (count: number, column: string, cell: string, line: number) =>
      `${n(count)} not read as numbers in ${column}, such as “${cell}” in line ${n(line)}`,
    total: 'the last row, which is a total',
    markers: (values: number[]) => `${values.join(' and ')} counted as missing`,
    short: (count: number, line: number) =>
      `${counted(count, 'row')} ended early (first in line ${n(line)}); the cells that were lacking count as blank.`,
  },
  {
    all: (rows, columns) => `${n(rows)} 行 × ${n(columns)} 列を使用しています。`,
    some: (used, rows, columns) => `${n(rows)} 行中 ${n(used)} 行 × ${n(columns)} 列を使用しています。`,
    leftOut: (rows) => `${n(rows)} 行を除外：`,
    missing: (count, columns, several) => `${columns} に欠損が${several ? 'それぞれ' : ''} ${n(count)} 件`,
    others: 'ほかの列にも欠損があります',
    stray: (count, column, cell, line) =>
      `${column} に数値として読めないセルが ${n(count)} 件（${n(line)} 行目の「${cell}」など）`,
    total: '最終行（合計の行）',
    markers: (values) => `${values.join('、')} は欠損として数えています`,
    short: (count, line) =>
      `セルの足りない行が ${n(count)} 行あります（最初は ${n(line)} 行目）。足りない分は空欄として扱います。`,
  },
);

const COUNTS_SHOWN = 3;

/** How many rows are clustered, and why the others are not. */
export function RowCounts({ summary }: { summary: TableSummary }): JSX.Element {
  const store = useStore();
  const t = text(store);
  const { rowCount, rowsUsed, chosen, gaps, columns, markers, short, endsWithTotal } = summary;
  const missing = [...new Set(gaps.map((gap) => gap.missing))].filter((count) => count > 0);
  const reasons = [
    ...missing.slice(0, COUNTS_SHOWN).map((count) => {
      const which = gaps.filter((gap) => gap.missing === count).map(({ column }) => column);
      return t.missing(count, columnList(store, summary, which), which.length > 1);
    }),
    ...gaps.flatMap(({ column, stray, example }) =>
      example ? [t.stray(stray, columns[column].name, example.text, example.line)] : [],
    ),
    ...(missing.length > COUNTS_SHOWN || gaps.some(({ stray, example }) => stray > 0 && !example)
      ? [t.others]
      : []),
    ...(endsWithTotal ? [t.total] : []),
    ...(markers.length > 0 ? [t.markers(markers)] : []),
  ];
  return (
    <div class="row-counts" aria-live="polite">
      <p>
        {rowsUsed === rowCount ? t.all(rowCount, chosen.length) : t.some(rowsUsed, rowCount, chosen.length)}{' '}
        {rowsUsed < rowCount && <b>{t.leftOut(rowCount - rowsUsed)}</b>}
      </p>
      {rowsUsed < rowCount && (
        <ul class="note">
          {reasons.map((reason) => (
            <li key={reason}>{reason}</li>
          ))}
        </ul>
      )}
      {short && <p class="note">{t.short(short.count, short.line)}</p>}
    </div>
  );
}
