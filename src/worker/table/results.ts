import { clusterName } from '../../data/cluster-name.ts';
import { toOwnUnits } from '../../data/prepare/scaling.ts';
import type { ImportedTable } from '../../data/table/kind.ts';
import { tableProblem } from '../../data/table/problems.ts';
import {
  dialectOf,
  type NamedCentroid,
  writeCentroids,
  writeLabelled,
} from '../../data/table/write/export.ts';
import { pythonSnippet } from '../../data/table/write/python.ts';
import { toRows } from '../../kmeans/points.ts';
import { type Dataset, loadDataset } from '../dataset.ts';
import type { Job } from '../job.ts';
import type { RunInput } from '../request.ts';
import { runOf } from '../run.ts';
import { END } from '../steps.ts';
import { bytesOf, loadTable } from './tables.ts';

export interface ExportInput extends RunInput {
  source: ImportedTable;
}

/** A run's last step, with its centroids in the table's own units. */
interface End {
  dataset: Dataset;
  labels: Int16Array;
  sizes: readonly number[];
  centroids: number[][];
}

/** The end of a run, wherever the page has got to in it. Null for a run that cannot begin. */
async function finished({ source, run: spec }: RunInput, job: Job): Promise<End | null> {
  const dataset = await loadDataset(source, job);
  const run = runOf(dataset, spec);
  const last = await run.reach(END, job);
  const { centroids, sizes } = run.steps[last];
  if (run.ending !== 'converged' && run.ending !== 'cycled' && run.ending !== 'capped') return null;
  const own = toRows(centroids, dataset.points.dimensions).map((row) => toOwnUnits(row, dataset.scaling));
  return { dataset, labels: run.labelsAt(last), sizes, centroids: own };
}

async function exported(input: ExportInput, job: Job): Promise<End> {
  const end = await finished(input, job);
  if (!end) throw tableProblem('table-no-clusters');
  return end;
}

async function namedCentroids(input: ExportInput, job: Job): Promise<NamedCentroid[]> {
  const { centroids, sizes } = await exported(input, job);
  return centroids.map((centroid, cluster) => ({
    name: clusterName(cluster, input.run.names),
    size: sizes[cluster],
    centroid,
  }));
}

export async function exportRows(input: ExportInput, job: Job): Promise<Blob> {
  const { labels } = await exported(input, job);
  const { table, selection } = await loadTable(input.source, job);
  return writeLabelled(table, selection, labels, job);
}

export async function exportCentroids(input: ExportInput, job: Job): Promise<Blob> {
  const { table, selection } = await loadTable(input.source, job);
  const columns = selection.columns.map((column) => table.columns[column].name);
  return writeCentroids(await namedCentroids(input, job), columns, dialectOf(table));
}

export async function exportPython(input: ExportInput, job: Job): Promise<string> {
  const { source } = input;
  return pythonSnippet({
    ...(await loadTable(source, job)),
    // Pasted cells and the built-in table have no file to read, so the snippet holds them.
    origin:
      source.origin === 'file'
        ? { name: source.name, encoding: source.options.encoding }
        : { text: new TextDecoder().decode(bytesOf(source)) },
    clusters: await namedCentroids(input, job),
    standardise: source.standardise,
    centre: input.run.rules.centre,
  });
}
