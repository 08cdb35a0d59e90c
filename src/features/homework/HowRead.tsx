import type { JSX } from 'preact';
import type { Reading } from '../../data/typed/exercise.ts';
import { shortened } from '../../data/typed/read/mistakes.ts';
import { pointNamesOf } from '../../data/typed/read/names.ts';
import type { PointsReading } from '../../data/typed/read/points.ts';
import type { Store } from '../../state/store.ts';
import { counted, formatCount } from '../../ui/format.ts';
import { defineText } from '../../ui/language.ts';
import { useStore } from '../../ui/store.ts';
import { createExercise } from './exercise.ts';
import { describeMistake } from './problem-text.ts';

const text = defineText(
  {
    how: 'Paste the exercise as it is printed: a list, a table or code. The start can be coordinates, names of points, groups, or a label for each point.',
    points: (count: number, dimensions: number) =>
      `${counted(count, 'point')} in ${counted(dimensions, 'dimension')}`,
    turned: ', one in each column',
    namedBy: (heading: string) => `, named by ${heading}`,
    numbered: ', numbered by the first column',
    between: '; ',
    centroids: (k: number) => counted(k, 'centroid'),
    onPoints: (k: number, names: string) =>
      `${counted(k, 'centroid')}, on ${k === 1 ? 'point' : 'points'} ${names}`,
    groups: (k: number) => `${counted(k, 'group')} to start from`,
    labels: (k: number) => `a label for each point, making ${counted(k, 'group')}`,
    unused: (parts: string) => ` Not used: ${parts}.`,
    stop: '.',
    other: (reading: string) => `Read it as ${reading}`,
  },
  {
    how: '問題のリスト・表・コードを、そのまま貼り付けられます。初期重心には、座標、点の名前、グループ、各点のラベルが使えます。',
    points: (count, dimensions) => `${dimensions} 次元の点が ${formatCount(count)} 個`,
    turned: '（1列が1点）',
    namedBy: (heading) => `（名前は「${heading}」）`,
    numbered: '（1列目は番号）',
    between: '、',
    centroids: (k) => `重心が ${k} 個`,
    onPoints: (k, names) => `重心が ${k} 個（点 ${names} から）`,
    groups: (k) => `初期グループが ${k} 個`,
    labels: (k) => `各点のラベルによるグループが ${k} 個`,
    unused: (parts) => `使っていない部分：${parts}`,
    stop: '。',
    other: (reading) => `「${reading}」として読む`,
  },
);

const MOST_LISTED = 5;

function listed(parts: readonly string[]): string {
  return [...parts.slice(0, MOST_LISTED), ...(parts.length > MOST_LISTED ? ['…'] : [])].join(', ');
}

function describePoints(store: Store, { rows, names, layout, namedBy }: PointsReading): string {
  const t = text(store);
  const naming = namedBy
    ? t.namedBy(shortened(namedBy))
    : layout === 'numbered' && /^\d/.test(names?.[0] ?? '')
      ? t.numbered
      : '';
  return t.points(rows.length, rows[0].length) + (layout === 'turned' ? t.turned : '') + naming;
}

function describeStart(store: Store, { points, start }: Reading): string {
  const t = text(store);
  const k = start.names.length;
  if (start.form === 'turned') return t.centroids(k) + t.turned;
  if (start.form !== 'points') return t[start.form](k);
  const names = pointNamesOf(points);
  return t.onPoints(k, listed(start.rows.map((row) => names[row])));
}

/** How the boxes were read, with the other readings; or the mistake, which is an alert once Work it out has met it. */
export function HowRead(): JSX.Element {
  const store = useStore();
  const t = text(store);
  const { read, reading, refused, choose } = store.part(createExercise);
  const result = read.value;
  const points = reading.value?.points ?? ('mistake' in result ? result.points : null);
  const mistake = 'mistake' in result ? result : null;
  const merelyEmpty =
    mistake?.mistake.code === 'typed-no-points' || mistake?.mistake.code === 'typed-no-start';
  const describe = (one: Reading): string =>
    describePoints(store, one.points) + t.between + describeStart(store, one);
  return (
    <div class="how-read">
      {points && (
        <p>
          {(reading.value ? describe(reading.value) : describePoints(store, points)) + t.stop}
          {points.unused.length > 0 && t.unused(listed(points.unused.map((part) => `“${shortened(part)}”`)))}
        </p>
      )}
      {'readings' in result &&
        result.readings
          .filter((other) => other !== reading.value)
          .map((other, i) => (
            <button key={i} type="button" onClick={() => choose(other)}>
              {t.other(other.points === points ? describeStart(store, other) : describe(other))}
            </button>
          ))}
      {mistake && refused.value && (
        <p class="problem" role="alert">
          {describeMistake(store, mistake.mistake, mistake.box)}
        </p>
      )}
      {mistake && !refused.value && (
        <p class="note">{merelyEmpty ? t.how : describeMistake(store, mistake.mistake, mistake.box)}</p>
      )}
    </div>
  );
}
