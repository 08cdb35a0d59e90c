import type { RawData } from '../data/dataset.ts';
import { generate } from '../data/generated/generate.ts';
import { applyStrokes, remainingStrokes } from '../data/generated/strokes.ts';
import { randomId } from '../data/id.ts';
import { drawGenerated, drawOwn } from '../data/prepare/drawing.ts';
import { type Scaling, standardise } from '../data/prepare/scaling.ts';
import { type Points, toPoints, toRows } from '../kmeans/points.ts';
import type { DrawnData } from './frame.ts';
import type { Job } from './job.ts';
import type { DataSpec } from './request.ts';
import { loadTablePoints } from './table/load.ts';

/** The points as they are clustered. */
export interface Dataset extends RawData {
  readonly id: string;
  readonly spec: DataSpec;
  /** The same points in the user's own units. */
  readonly raw: Points;
  readonly scaling: Scaling | null;
}

let latest: { readonly key: string; readonly dataset: Dataset } | null = null;

/** A stroke that is still being drawn is applied to the points that there are, not to fresh ones. */
function generatedPoints({ recipe, strokes }: Extract<DataSpec, { kind: 'generated' }>): Points {
  const before = latest?.dataset;
  const remaining =
    before?.spec.kind === 'generated' &&
    JSON.stringify(before.spec.recipe) === JSON.stringify(recipe) &&
    remainingStrokes(before.spec.strokes, strokes);
  const values = remaining
    ? applyStrokes(before.points.values as Float32Array, remaining)
    : applyStrokes(generate(recipe), strokes);
  return { values, count: values.length / 2, dimensions: 2 };
}

async function loadRaw(spec: DataSpec, job: Job): Promise<RawData> {
  switch (spec.kind) {
    case 'generated':
      return { points: generatedPoints(spec), columns: null };
    case 'rows':
      return { points: toPoints(spec.rows), columns: spec.columns };
    case 'table':
      return loadTablePoints(spec.source, job);
  }
}

/** The data that `spec` describes. Only the latest is kept. */
export async function loadDataset(spec: DataSpec, job: Job): Promise<Dataset> {
  const key = JSON.stringify(spec);
  if (latest?.key === key) return latest.dataset;
  const raw = await loadRaw(spec, job);
  job.signal.throwIfAborted();
  const scaled = spec.kind !== 'generated' && spec.standardise ? standardise(raw.points) : { scaling: null };
  // Random, so that a restarted worker never repeats an id that the page holds.
  const id = randomId();
  latest = { key, dataset: { ...raw, ...scaled, id, spec, raw: raw.points } };
  return latest.dataset;
}

export function viewId(dataset: Dataset, axes: readonly [number, number] | null): string {
  return `${dataset.id}/${axes}`;
}

export async function viewOf(dataset: Dataset, axes: readonly [number, number] | null): Promise<DrawnData> {
  const { spec, points, columns, scaling } = dataset;
  const original = spec.kind === 'generated' && spec.recipe.shape === 'original';
  const drawing =
    spec.kind === 'generated' ? drawGenerated(points.values as Float32Array) : await drawOwn(points, axes);
  const { count, dimensions } = points;
  return { ...drawing, id: viewId(dataset, axes), count, dimensions, columns, scaling, original };
}

/** The clustered values in the user's own units, or null if there are more than `mostValues`. */
export async function clusteredRows(
  { data, mostValues }: { data: DataSpec; mostValues: number },
  job: Job,
): Promise<{ rows: number[][]; columns: readonly string[] | null } | null> {
  const { raw, columns } = await loadDataset(data, job);
  return raw.values.length > mostValues ? null : { rows: toRows(raw.values, raw.dimensions), columns };
}
