import type { Store } from '../../state/store.ts';
import { defineText } from '../../ui/language.ts';
import { pointName, precisionFor } from '../../ui/names.ts';
import type { Measures } from '../../worker/worksheet.ts';
import { type AnswerTable, clusterCell, numberCell, squaredDecimals, text as tableText } from './tables.ts';

const text = defineText(
  {
    squares: 'Sums of squares',
    within: 'Within (SSE)',
    between: 'Between',
    all: 'All',
    total: 'Total sum of squares',
    silhouettes: 'Silhouettes',
    mean: 'Mean silhouette',
  },
  {
    squares: '平方和',
    within: 'クラスタ内（SSE）',
    between: 'クラスタ間',
    all: '合計',
    total: '全平方和',
    silhouettes: 'シルエット係数',
    mean: '平均シルエット係数',
  },
);

/** A silhouette lies between −1 and 1, whatever the data's scale. */
const SILHOUETTE_DECIMALS = 3;

export function squaresTable(store: Store, { squares, labels }: Measures): AnswerTable {
  const t = text(store);
  const { clusters } = squares;
  const decimals = squaredDecimals(store);
  return {
    title: t.squares,
    head: [tableText(store).cluster, 'n', t.within, t.between].map((text) => ({ text })),
    count: clusters.length + 1,
    row(cluster) {
      const { count, within, between } = clusters[cluster] ?? { ...squares, count: labels.length };
      const name = cluster < clusters.length ? clusterCell(store, cluster) : { text: t.all };
      return [name, ...[count, within, between].map((value) => numberCell(value, decimals))];
    },
    error: [{ text: t.total }, numberCell(squares.total, decimals)],
  };
}

export function silhouetteTable(store: Store, { silhouette, labels, squares }: Measures): AnswerTable | null {
  if (!silhouette) return null;
  const t = text(store);
  const { decimals } = precisionFor(store);
  return {
    title: t.silhouettes,
    head: [tableText(store).point, tableText(store).cluster, 'a', 'b', 's'].map((text) => ({ text })),
    count: labels.length,
    row: (row) => [
      { text: pointName(store, row) },
      clusterCell(store, labels[row]),
      squares.clusters[labels[row]].count > 1 ? numberCell(silhouette.a[row], decimals) : { text: '–' },
      numberCell(silhouette.b[row], decimals),
      numberCell(silhouette.values[row], SILHOUETTE_DECIMALS),
    ],
    error: [{ text: t.mean }, numberCell(silhouette.mean, SILHOUETTE_DECIMALS)],
  };
}
