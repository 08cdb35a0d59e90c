import { greatest, sum } from 'd3-array';
import { type Labelling, type Match, matchClusters } from '../../data/analysis/matching.ts';
import { listNames } from '../../data/cluster-name.ts';
import type { Rows } from '../../data/dataset.ts';
import { withPauses } from '../../data/pauses.ts';
import { type Scaling, scaleWith } from '../../data/prepare/scaling.ts';
import { tableOf } from '../../data/source.ts';
import { labelsOf } from '../../kmeans/assign/create.ts';
import { toRows } from '../../kmeans/points.ts';
import type { Distance } from '../../kmeans/rules.ts';
import type { Job } from '../job.ts';
import type { RunInput, RunSpec } from '../request.ts';
import { runOf } from '../run.ts';
import { END } from '../steps.ts';
import { type Finished, finishedRun } from './finished.ts';

/** What is remembered of a finished run, so that later clusters can take over its letters and names. */
export interface Clustering extends Labelling {
  /** Equal for two tables whose rows are numbered alike. `labels` go by those numbers. */
  readonly table: string;
  readonly names: readonly string[];
  /** What it takes to place the rows of another table. */
  readonly columns: readonly string[];
  readonly scaling: Scaling | null;
  readonly centroids: Float64Array;
  readonly distance: Distance;
}

/** Another file has the same clusters if so many of its rows fall as they would have. Columns can share a name by chance. */
const SAME_CLUSTERS = 0.8;

/** Null for a run that cannot begin. */
export async function rememberClusters(input: RunInput, job: Job): Promise<Clustering | null> {
  const finished = await finishedRun(input, job);
  if (!finished) return null;
  const { dataset, rows, k, centroids, distance } = finished;
  const labels = new Int16Array(rows[rows.length - 1] + 1).fill(-1);
  for (let point = 0; point < rows.length; point++) labels[rows[point]] = finished.labels[point];
  const [table, columns] = [tableOf(input.source), dataset.columns ?? []];
  return { table, labels, k, names: input.run.names, columns, scaling: dataset.scaling, centroids, distance };
}

/** The labels that an earlier clustering gave, or would give, to the present points. Null if it cannot tell. */
async function earlierLabels(
  earlier: Clustering,
  now: Finished,
  job: Job,
): Promise<ArrayLike<number> | null> {
  const { source, columns, raw } = now.dataset;
  if (earlier.table === tableOf(source)) return now.labels.map((_, i) => earlier.labels[now.rows[i]] ?? -1);
  const positions = earlier.columns.map((name) => columns?.indexOf(name) ?? -1);
  if (earlier.k !== now.k || positions.length === 0 || positions.includes(-1)) return null;
  const dimensions = positions.length;
  const values = new Float64Array(raw.count * dimensions).map(
    (_, i) => raw.values[Math.floor(i / dimensions) * raw.dimensions + positions[i % dimensions]],
  );
  const own = { values, count: raw.count, dimensions };
  const points = earlier.scaling ? scaleWith(own, earlier.scaling) : own;
  return withPauses(labelsOf(points, earlier.centroids, earlier.distance), job);
}

interface Succession {
  readonly matches: Match[];
  readonly names: readonly string[];
  /** How many points keep their cluster. */
  readonly kept: number;
}

async function successionsOf(all: readonly Clustering[], now: Finished, job: Job): Promise<Succession[]> {
  const successions: Succession[] = [];
  for (const earlier of all) {
    const labels = await earlierLabels(earlier, now, job);
    if (!labels) continue;
    const matches = matchClusters({ labels, k: earlier.k }, now);
    const kept = sum(matches, ({ overlap }) => overlap);
    if (earlier.table === tableOf(now.dataset.source) || kept >= SAME_CLUSTERS * now.labels.length) {
      successions.push({ matches, names: earlier.names, kept });
    }
    await job.pause();
  }
  return successions;
}

/** A name for each of the present clusters. The first succession that has one gives it, and no name is given twice. */
function inheritedNames(successions: readonly Succession[], own: readonly string[]): string[] {
  const names = [...own];
  for (const { matches, names: earlier } of successions) {
    const given = new Set(names);
    for (const { cluster, continues } of matches) {
      const name = continues === null ? '' : earlier[continues];
      if (!given.has(name)) names[cluster] ||= name;
    }
  }
  return names;
}

/** The labels from the largest cluster to the smallest. Equal sizes go by their first row. */
function bySize({ sizes, labels }: Finished): number[] {
  const firstRows = sizes.map((_, label) => labels.indexOf(label));
  return [...sizes.keys()].sort((a, b) => sizes[b] - sizes[a] || firstRows[a] - firstRows[b]);
}

/** The same run with its centroids in another order from the start. Its only edit may be what Find best found. */
async function reordered(spec: RunSpec, now: Finished, order: number[], job: Job): Promise<RunSpec> {
  const { dataset, labels, centroids } = now;
  const inOrder = (flat: Float64Array): Rows => {
    const rows = toRows(flat, dataset.points.dimensions);
    return order.map((label) => rows[label]);
  };
  const start = inOrder(runOf(dataset, spec).steps[0].centroids);
  const plain: RunSpec = {
    ...spec,
    start: { method: 'given', centroids: start, origin: 'search' },
    edits: [],
  };
  // A tie goes to the earliest centroid, so in another order the run can end elsewhere. It is then carried on too.
  const run = runOf(dataset, plain);
  const step = await run.reach(END, job);
  const same = run.labelsAt(step).every((label, point) => order[label] === labels[point]);
  return same ? plain : { ...plain, edits: [{ step, kind: 'best', centroids: inOrder(centroids) }] };
}

/**
 * The run with the letters of the `earlier` clustering (the latest first) that it overlaps most, or else with the
 * largest cluster as A, and with the names that its clusters had. With `keepOrder`, only the names follow.
 * Null if it cannot begin.
 */
export async function followClusters(
  input: RunInput & { earlier: readonly Clustering[]; keepOrder: boolean },
  job: Job,
): Promise<RunSpec | null> {
  const now = await finishedRun(input, job);
  if (!now) return null;
  const successions = await successionsOf(input.earlier, now, job);
  const closest = greatest(successions, ({ kept }) => kept);
  // The latest has the newest names. The closest fills in those that a smaller k in between had no room for.
  const names = inheritedNames(closest ? [successions[0], closest] : [], input.run.names);
  if (input.keepOrder) return { ...input.run, names: listNames(now.k, (label) => names[label]) };
  const order = closest?.matches.map(({ cluster }) => cluster) ?? bySize(now);
  return {
    ...(await reordered(input.run, now, order, job)),
    names: listNames(now.k, (i) => names[order[i]]),
  };
}
