import type { JSX } from 'preact';
import { toOwnUnits } from '../../data/prepare/scaling.ts';
import { toRows } from '../../kmeans/points.ts';
import { select } from '../../state/actions.ts';
import type { DrawnData, Frame } from '../../worker/frame.ts';
import { ClusterTag } from '../controls/ClusterTag.tsx';
import { Scroller } from '../controls/Scroller.tsx';
import { formatCount, formatPoint } from '../format.ts';
import { defineText } from '../language.ts';
import { onPaper, precision } from '../names.ts';

const text = defineText(
  { legend: 'Legend', cluster: 'Cluster', size: 'Points', centroid: 'Centroid' },
  { legend: '凡例', cluster: 'クラスタ', size: '点の数', centroid: '重心' },
);

/** Each cluster's size and centroid, in the data's own units. Its name picks the centroid. */
export function Legend({ view, frame, run }: { view: DrawnData; frame: Frame; run: number }): JSX.Element {
  const t = text();
  const picked = frame.working?.kind === 'centroid' ? frame.working.cluster : null;
  return (
    <Scroller label={t.legend}>
      <table class="legend">
        <thead>
          <tr>
            <th scope="col">{t.cluster}</th>
            <th scope="col">{t.size}</th>
            <th scope="col">{t.centroid}</th>
          </tr>
        </thead>
        <tbody>
          {toRows(frame.centroids, view.dimensions).map((centroid, index) => (
            <tr key={index} class={index === picked ? 'chosen' : undefined}>
              <th scope="row">
                <button
                  type="button"
                  class="cell-button"
                  onClick={() => select({ kind: 'centroid', index, run })}
                >
                  <ClusterTag label={index} />
                </button>
              </th>
              <td>{formatCount(frame.sizes[index])}</td>
              <td>
                {formatPoint(toOwnUnits(centroid, view.scaling).map(onPaper), precision.value.decimals)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
