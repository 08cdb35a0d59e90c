import type { JSX } from 'preact';
import { centreLine, distanceLines } from '../../data/arithmetic/lines.ts';
import type { Rows } from '../../data/dataset.ts';
import type { Centre, Distance } from '../../kmeans/rules.ts';
import type { CentroidWorking, DrawnData, PointWorking } from '../../worker/frame.ts';
import { ClusterTag } from '../controls/ClusterTag.tsx';
import { defineText } from '../language.ts';
import { columnName, precisionFor } from '../names.ts';
import { useStore } from '../store.ts';
import './sums.css';

const text = defineText(
  { farther: (count: number) => `The other ${count} centroids are farther.` },
  { farther: (count) => `残り ${count} 個の重心はこれより遠くにあります。` },
);

/** With more centroids, only this many of the nearest are written out. */
const MOST_DISTANCES = 26;
/** Beyond this many dimensions the rest are left to the exported centroids. */
export const MOST_DIMENSIONS = 50;

interface DistanceSumsProps {
  readonly working: Pick<PointWorking, 'point' | 'distances' | 'nearest' | 'tied'>;
  readonly centroids: Rows;
  readonly distance: Distance;
  readonly run?: number;
}

/** A point's distance to each centroid, worked out. */
export function DistanceSums({ working, centroids, distance, run }: DistanceSumsProps): JSX.Element {
  const store = useStore();
  const { point, distances, nearest, tied } = working;
  const listed = [...distances.keys()]
    .sort((a, b) => Number(tied.includes(b)) - Number(tied.includes(a)) || distances[a] - distances[b])
    .slice(0, MOST_DISTANCES)
    .sort((a, b) => a - b);
  const lines = distanceLines(
    {
      point,
      centroids: listed.map((cluster) => centroids[cluster]),
      tied: [...listed.keys()].filter((i) => tied.includes(listed[i])),
    },
    distance,
    precisionFor(store),
  );
  return (
    <>
      <dl class="sums">
        {listed.map((cluster, i) => (
          <div key={cluster} class={cluster === nearest ? 'chosen' : undefined}>
            <dt>
              <ClusterTag label={cluster} run={run} />
            </dt>
            <dd>{lines[i]}</dd>
          </div>
        ))}
      </dl>
      {listed.length < distances.length && (
        <p class="note">{text(store).farther(distances.length - listed.length)}</p>
      )}
    </>
  );
}

interface CentreSumsProps {
  readonly working: CentroidWorking;
  readonly centre: Centre;
  readonly view: DrawnData;
  /** The one dimension to show. */
  readonly only?: number;
}

/** A cluster's mean or median, worked out for each dimension. */
export function CentreSums({ working, centre, view, only }: CentreSumsProps): JSX.Element {
  const store = useStore();
  const dimensions = only === undefined ? [...working.centre.keys()].slice(0, MOST_DIMENSIONS) : [only];
  return (
    <dl class="sums">
      {dimensions.map((d) => (
        <div key={d}>
          <dt>{columnName(view, d)}</dt>
          <dd>{centreLine(working, d, centre, precisionFor(store))}</dd>
        </div>
      ))}
    </dl>
  );
}
