import type { JSX } from 'preact';
import { toRows } from '../../kmeans/points.ts';
import { ClusterTag } from '../../ui/controls/ClusterTag.tsx';
import { formatPercent } from '../../ui/format.ts';
import { defineText } from '../../ui/language.ts';
import { errorOnPaper, nameOfCluster, onPaper, precisionFor } from '../../ui/names.ts';
import { useStore } from '../../ui/store.ts';
import type { Frame, PointWorking } from '../../worker/frame.ts';
import { distanceLine } from './arithmetic.ts';

const text = defineText(
  {
    nearest: (name: string) => `${name} is nearest`,
    tied: (names: string) => `${names} are equally near, and a tie goes to the earliest letter`,
    joins: (why: string, name: string) => `${why}, so the point joins ${name}.`,
    willJoin: (why: string, name: string) =>
      `${why}, so the point will join ${name} at the next assign step.`,
    chance: (chance: string) => `Its chance of being picked next is ${chance}.`,
    farther: (count: number) => `The other ${count} centroids are farther.`,
  },
  {
    nearest: (name) => `${name} が最も近い`,
    tied: (names) => `${names} が等距離で、その場合はアルファベット順を優先する`,
    joins: (why, name) => `${why}ため、この点は ${name} に入ります。`,
    willJoin: (why, name) => `${why}ため、この点は次の割り当てで ${name} に入ります。`,
    chance: (chance) => `この点が次に選ばれる確率は ${chance} です。`,
    farther: (count) => `残り ${count} 個の重心はこれより遠くにあります。`,
  },
);

/** With more centroids, only this many of the nearest are written out. */
const MOST_DISTANCES = 26;

/** A point's distance to each centroid, and why it joins the one it does. */
export function PointWorkings({ frame, working }: { frame: Frame; working: PointWorking }): JSX.Element {
  const store = useStore();
  const t = text(store);
  const { point, distances, squared, nearest, tied } = working;
  const centroids = toRows(
    frame.centroids.map((value) => onPaper(store, value)),
    point.length,
  );
  const listed = [...distances.keys()]
    .sort((a, b) => distances[a] - distances[b])
    .slice(0, MOST_DISTANCES)
    .sort((a, b) => a - b);
  const run = store.view.select.value?.run ?? 0;
  const nameOf = (label: number): string => nameOfCluster(store, label, run);
  const name = nameOf(nearest);
  const why = tied.length > 1 ? t.tied(tied.map(nameOf).join(', ')) : t.nearest(name);
  const joining = (frame.phase === 'assign' ? t.joins : t.willJoin)(why, name);

  return (
    <>
      <p>{frame.picking ? t.chance(formatPercent(frame.picking.chances[working.row])) : joining}</p>
      <dl class="sums">
        {listed.map((cluster) => (
          <div key={cluster} class={cluster === nearest ? 'chosen' : undefined}>
            <dt>
              <ClusterTag label={cluster} run={run} />
            </dt>
            <dd>
              {distanceLine(
                {
                  point,
                  centroid: centroids[cluster],
                  distance: onPaper(store, distances[cluster]),
                  squared: errorOnPaper(store, squared[cluster]),
                },
                frame.centre,
                precisionFor(store).decimals,
              )}
            </dd>
          </div>
        ))}
      </dl>
      {listed.length < distances.length && <p class="note">{t.farther(distances.length - listed.length)}</p>}
    </>
  );
}
