import { min, range, sum } from 'd3-array';
import type { JSX } from 'preact';
import { formatCount } from '../../ui/format.ts';
import { defineText } from '../../ui/language.ts';
import { useStore } from '../../ui/store.ts';
import type { Silhouettes } from '../../worker/results/fit.ts';
import { formatScore, percentOf } from './figures.ts';
import { type Badge, Tag } from './Tag.tsx';

const text = defineText(
  { cluster: 'Cluster', silhouette: 'Silhouette', mean: 'Mean', negative: 'Below 0', all: 'All' },
  { cluster: 'クラスタ', silhouette: 'シルエット', mean: '平均', negative: '0 未満', all: '全体' },
);

/** In CSS pixels: that of all rows together, and the least for one cluster. */
const HEIGHT = { all: 240, least: 20 };

/** Each cluster's silhouettes as a stack of bars from the highest down, as tall as the cluster is large. */
export function SilhouettePlot(props: { silhouettes: Silhouettes; badges: readonly Badge[] }): JSX.Element {
  const t = text(useStore());
  const { mean, clusters } = props.silhouettes;
  const measured = sum(clusters, ({ count }) => count);
  const from = Math.min(0, Math.floor(10 * (min(clusters.flatMap(({ outline }) => outline)) ?? 0)) / 10);
  const share = (value: number): number => (value - from) / (1 - from);
  const shape = (outline: number[]): string => {
    const bars = outline.map((value, i) => `H${share(value).toFixed(3)}V${i + 1}`);
    return `M${share(0)} 0${bars.join('')}H${share(0)}Z`;
  };
  return (
    <table class="by-cluster silhouettes">
      <thead>
        <tr>
          <th scope="col">{t.cluster}</th>
          <th scope="col" class="plot">
            <span class="hidden">{t.silhouette}</span>
            <svg aria-hidden="true">
              {range(-1, 1.1, 0.5).map(
                (tick) =>
                  tick >= from && (
                    <text key={tick} x={percentOf(share(tick))} y="70%">
                      {tick}
                    </text>
                  ),
              )}
            </svg>
          </th>
          <th scope="col">{t.mean}</th>
          <th scope="col">{t.negative}</th>
        </tr>
      </thead>
      <tbody>
        {clusters.map(({ count, outline, ...cluster }, i) => (
          <tr key={i}>
            <th scope="row">
              <Tag badge={props.badges[i]} />
            </th>
            <td class="plot">
              <svg
                aria-hidden="true"
                height={Math.max(HEIGHT.least, Math.round((HEIGHT.all * count) / measured))}
              >
                <svg
                  aria-hidden="true"
                  viewBox={`0 0 1 ${outline.length || 1}`}
                  preserveAspectRatio="none"
                  y="3%"
                  height="94%"
                >
                  <path d={shape(outline)} fill={props.badges[i].colour} />
                </svg>
                <line class="axis" x1={percentOf(share(0))} x2={percentOf(share(0))} y2="100%" />
                <line class="guide" x1={percentOf(share(mean))} x2={percentOf(share(mean))} y2="100%" />
              </svg>
            </td>
            <td>{formatScore(cluster.mean)}</td>
            <td>{formatCount(cluster.negative)}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t.all}</th>
          <td />
          <td>{formatScore(mean)}</td>
          <td>{formatCount(sum(clusters, ({ negative }) => negative))}</td>
        </tr>
      </tfoot>
    </table>
  );
}
