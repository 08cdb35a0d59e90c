import { clusterLetter } from '../../data/cluster-name.ts';
import { toRows } from '../../kmeans/points.ts';
import type { Centre } from '../../kmeans/rules.ts';
import type { Store } from '../../state/store.ts';
import { formatNumber, formatPoint } from '../../ui/format.ts';
import { defineText } from '../../ui/language.ts';
import { columnName, errorOnPaper, onPaper, pointName, precisionFor, words } from '../../ui/names.ts';
import type { DrawnData } from '../../worker/frame.ts';
import type { WorkedIteration } from '../../worker/worksheet.ts';

export const text = defineText(
  {
    iteration: (iteration: number) => `Iteration ${iteration}`,
    distances: 'Distances',
    squared: 'Squared distances',
    manhattan: 'Manhattan distances',
    point: 'Point',
    joins: 'Joins',
    tie: 'tie',
    newCentroids: 'New centroids',
    edited: 'Centroids as changed, in place of the update',
    cluster: 'Cluster',
    members: 'Points',
    afterAssign: (error: string) => `${error} after assign`,
    afterUpdate: (error: string) => `${error} after update`,
  },
  {
    iteration: (iteration) => `反復 ${iteration}`,
    distances: '距離',
    squared: '距離の2乗',
    manhattan: 'マンハッタン距離',
    point: '点',
    joins: '所属',
    tie: '等距離',
    newCentroids: '新しい重心',
    edited: '更新の代わりに変更した重心',
    cluster: 'クラスタ',
    members: '所属する点',
    afterAssign: (error) => `割り当て後の ${error}`,
    afterUpdate: (error) => `更新後の ${error}`,
  },
);

/** A cluster lists no more of its points than this. */
const MOST_MEMBERS = 12;

export interface Cell {
  readonly text: string;
  readonly isNumber?: boolean;
  /** Set where the cell names a cluster. `text` then starts with that name. */
  readonly cluster?: number;
  readonly chosen?: boolean;
}

/** A table of the worked answer, as it is both shown and copied. */
export interface AnswerTable {
  readonly phase: 'assign' | 'update';
  readonly title: string;
  readonly head: readonly Cell[];
  readonly rows: readonly (readonly Cell[])[];
  readonly error: readonly [Cell, Cell] | null;
}

export interface Context {
  readonly view: DrawnData;
  readonly centre: Centre;
  readonly squared: boolean;
}

function number(store: Store, value: number, chosen = false): Cell {
  return { text: formatNumber(value, precisionFor(store).decimals), isNumber: true, chosen };
}

function columnsOf(view: DrawnData): Cell[] {
  return Array.from({ length: view.dimensions }, (_, d) => ({ text: columnName(view, d) }));
}

function distanceTable(
  store: Store,
  { centroids, points, assign }: WorkedIteration,
  { view, centre, squared }: Context,
): AnswerTable {
  const t = text(store);
  const squares = squared && centre === 'mean';
  const centroidCells = centroids.map((centroid, cluster) => ({
    text: `${clusterLetter(cluster)} ${formatPoint(
      centroid.map((value) => onPaper(store, value)),
      precisionFor(store).decimals,
      Infinity,
    )}`,
    cluster,
  }));
  return {
    phase: 'assign',
    title: centre === 'median' ? t.manhattan : squares ? t.squared : t.distances,
    head: [{ text: t.point }, ...columnsOf(view), ...centroidCells, { text: t.joins }],
    rows: points.map(({ row, point, distances, squared, nearest, tied }) => [
      { text: pointName(store, row) },
      ...point.map((value) => number(store, value)),
      ...(squares
        ? squared.map((square) => errorOnPaper(store, square))
        : distances.map((value) => onPaper(store, value))
      ).map((distance, cluster) => number(store, distance, cluster === nearest)),
      { text: clusterLetter(nearest) + (tied.length > 1 ? ` (${t.tie})` : ''), cluster: nearest },
    ]),
    error:
      assign.sse === null
        ? null
        : [
            { text: t.afterAssign(words(store).error[centre]) },
            number(store, errorOnPaper(store, assign.sse, centre)),
          ],
  };
}

function centroidTable(
  store: Store,
  { points, update }: WorkedIteration,
  { view, centre }: Context,
): AnswerTable[] {
  if (!update) return [];
  const t = text(store);
  const edited = update.phase !== 'update';
  const members = (cluster: number): Cell[] => {
    const names = points.filter(({ nearest }) => nearest === cluster).map(({ row }) => pointName(store, row));
    return [
      {
        text:
          names.slice(0, MOST_MEMBERS).join(', ') +
          (names.length > MOST_MEMBERS ? `, … (${names.length})` : ''),
      },
    ];
  };
  const table: AnswerTable = {
    phase: 'update',
    title: edited ? t.edited : t.newCentroids,
    head: [{ text: t.cluster }, ...columnsOf(view), ...(edited ? [] : [{ text: t.members }])],
    rows: toRows(update.centroids, view.dimensions).map((centroid, cluster) => [
      { text: clusterLetter(cluster), cluster },
      ...centroid.map((value) => number(store, onPaper(store, value))),
      ...(edited ? [] : members(cluster)),
    ]),
    error:
      update.sse === null
        ? null
        : [
            { text: t.afterUpdate(words(store).error[centre]) },
            number(store, errorOnPaper(store, update.sse, centre)),
          ],
  };
  return [table];
}

export function tablesOf(store: Store, worked: WorkedIteration, context: Context): AnswerTable[] {
  return [distanceTable(store, worked, context), ...centroidTable(store, worked, context)];
}
