import { computed } from '@preact/signals';
import { defaultColumnName } from '../data/dataset.ts';
import type { Centre } from '../kmeans/rules.ts';
import type { StartMethod } from '../kmeans/start/starts.ts';
import { settings } from '../state/settings.ts';
import { dataView } from '../state/shown.ts';
import type { DrawnData } from '../worker/frame.ts';
import { defineText } from './language.ts';
import { type Precision, precisionOf, withoutNoise } from './precision.ts';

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
  return columns?.[column] ?? defaultColumnName(column, dimensions);
}

export const precision = computed(
  (): Precision =>
    settings.data.value === 'typed'
      ? precisionOf(settings.points.value.flat())
      : { decimals: dataView.value?.columns ? 3 : 1, noise: 0 },
);

/** A coordinate or a distance as it would be on paper. */
export function onPaper(length: number): number {
  return withoutNoise(length, precision.value);
}

/** The same for a squared distance, or the error of a run. */
export function errorOnPaper(error: number, centre: Centre = 'mean'): number {
  return withoutNoise(error, precision.value, centre === 'mean' ? 2 : 1);
}
