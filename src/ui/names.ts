import { computed } from '@preact/signals';
import type { Centre } from '../kmeans/rules.ts';
import type { StartMethod } from '../kmeans/starts.ts';
import { settings } from '../state/settings.ts';
import { dataView } from '../state/shown.ts';
import type { DrawnData } from '../worker/frame.ts';
import { defineText } from './language.ts';

/** The words for things that several parts of the page speak of. */
export const words = defineText(
  {
    start: {
      positions: 'Random positions',
      points: 'Random points',
      partition: 'Random partition',
      farthest: 'Farthest first',
      'kmeans++': 'k-means++',
      given: 'Placed by hand',
    } satisfies Record<StartMethod | 'given', string>,
    centre: { mean: 'Mean', median: 'Median' } satisfies Record<Centre, string>,
    error: { mean: 'SSE', median: 'Total distance' } satisfies Record<Centre, string>,
    sides: ['Left', 'Right'],
    cancel: 'Cancel',
    close: 'Close',
    undo: 'Undo',
    copied: 'Copied',
  },
  {
    start: {
      positions: 'ランダムな位置',
      points: 'ランダムな点',
      partition: 'ランダムな分割',
      farthest: '最も遠い点から順に',
      'kmeans++': 'k-means++',
      given: '手動で配置',
    },
    centre: { mean: '平均', median: '中央値' },
    error: { mean: 'SSE', median: '距離の合計' },
    sides: ['左', '右'],
    cancel: 'キャンセル',
    close: '閉じる',
    undo: '元に戻す',
    copied: 'コピーしました',
  },
);

export function pointName(row: number): string {
  return settings.names.value?.[row] || `P${row + 1}`;
}

export function columnName({ columns, dimensions }: DrawnData, column: number): string {
  return columns?.[column] ?? (dimensions <= 3 ? 'xyz'[column] : `x${column + 1}`);
}

/** Decimal places to show: typed values keep all of theirs, with three more for what is worked out from them. */
export const decimals = computed(() => {
  if (settings.data.value !== 'typed') return dataView.value?.columns ? 3 : 1;
  const places = (value: number): number => {
    const [digits, exponent] = value.toExponential().split('e');
    return (digits.split('.')[1]?.length ?? 0) - Number(exponent);
  };
  return 3 + settings.points.value.flat().reduce((most, value) => Math.max(most, places(value)), 0);
});
