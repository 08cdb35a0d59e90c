import type { JSX } from 'preact';
import { toRows } from '../../kmeans/points.ts';
import { formatPercent } from '../../ui/format.ts';
import { defineText } from '../../ui/language.ts';
import { nameOfCluster } from '../../ui/names.ts';
import { DistanceSums } from '../../ui/run/Sums.tsx';
import { useStore } from '../../ui/store.ts';
import type { Frame, PointWorking } from '../../worker/frame.ts';

const text = defineText(
  {
    nearest: (name: string) => `${name} is nearest`,
    tied: (names: string) => `${names} are equally near, and a tie goes to the first`,
    joins: (why: string, name: string) => `${why}, so the point joins ${name}.`,
    willJoin: (why: string, name: string) =>
      `${why}, so the point will join ${name} at the next assign step.`,
    chance: (chance: string) => `Its chance of being picked next is ${chance}.`,
  },
  {
    nearest: (name) => `${name} が最も近い`,
    tied: (names) => `${names} が等距離で、その場合は先のクラスタを優先する`,
    joins: (why, name) => `${why}ため、この点は ${name} に入ります。`,
    willJoin: (why, name) => `${why}ため、この点は次の割り当てで ${name} に入ります。`,
    chance: (chance) => `この点が次に選ばれる確率は ${chance} です。`,
  },
);

/** A point's distance to each centroid, and why it joins the one it does. */
export function PointWorkings({ frame, working }: { frame: Frame; working: PointWorking }): JSX.Element {
  const store = useStore();
  const t = text(store);
  const { point, nearest, tied } = working;
  const run = store.view.select.value?.run ?? 0;
  const nameOf = (label: number): string => nameOfCluster(store, label, run);
  const name = nameOf(nearest);
  const why = tied.length > 1 ? t.tied(tied.map(nameOf).join(', ')) : t.nearest(name);
  const joining = (frame.phase === 'assign' ? t.joins : t.willJoin)(why, name);

  return (
    <>
      <p>{frame.picking ? t.chance(formatPercent(frame.picking.chances[working.row])) : joining}</p>
      <DistanceSums
        working={working}
        centroids={toRows(frame.centroids, point.length)}
        distance={frame.distance}
        run={run}
      />
    </>
  );
}
