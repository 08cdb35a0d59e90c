import type { Store } from '../../state/store.ts';
import type { Frame } from '../../worker/frame.ts';
import { defineText } from '../language.ts';
import { nameOfCluster, pointName } from '../names.ts';

const text = defineText(
  {
    relocated: (name: string, point: string) =>
      `${name} was empty, so it jumped to ${point}, the point farthest from its nearest centroid.`,
    relocatedMany: (names: string) =>
      `${names} were empty, so they jumped to the points farthest from their nearest centroids.`,
    stayed: (names: string) => `Empty, and so staying put: ${names}.`,
  },
  {
    relocated: (name, point) =>
      `${name} は空だったため、最寄りの重心から最も離れた点 ${point} へ移りました。`,
    relocatedMany: (names) => `${names} は空だったため、最寄りの重心から最も離れた点へ順に移りました。`,
    stayed: (names) => `${names} は空のまま動きませんでした。`,
  },
);

const MOST_NAMES = 6;

export function namesOf(store: Store, clusters: readonly number[]): string {
  return (
    clusters
      .slice(0, MOST_NAMES)
      .map((label) => nameOfCluster(store, label))
      .join(', ') + (clusters.length > MOST_NAMES ? ', …' : '')
  );
}

/** What an update did about empty clusters. */
export function emptyClusterSentences(
  store: Store,
  { relocated, stayed }: Pick<Frame, 'relocated' | 'stayed'>,
): string[] {
  const t = text(store);
  const [first] = relocated;
  return [
    relocated.length === 1
      ? t.relocated(nameOfCluster(store, first.cluster), pointName(store, first.row))
      : '',
    relocated.length > 1
      ? t.relocatedMany(
          namesOf(
            store,
            relocated.map(({ cluster }) => cluster),
          ),
        )
      : '',
    stayed.length > 0 ? t.stayed(namesOf(store, stayed)) : '',
  ].filter(Boolean);
}
