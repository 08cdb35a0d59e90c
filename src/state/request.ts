import { computed, type ReadonlySignal } from '@preact/signals';
import { ORIGINAL } from '../data/generated/original.ts';
import { isShape } from '../data/generated/shapes.ts';
import type { StartMethod } from '../kmeans/start/starts.ts';
import type { DataSpec, RunRequest, RunSpec, StartSpec } from '../worker/request.ts';
import { type Look, type Settings, settings } from './settings.ts';

/** The settings as they are now. A computed value follows only those that it reads. */
const now = Object.defineProperties(
  {} as Settings,
  Object.fromEntries(Object.entries(settings).map(([key, setting]) => [key, { get: () => setting.value }])),
);

/** Null while a table is still to be loaded. */
export function dataOf(given: Settings): DataSpec | null {
  const { data } = given;
  if (isShape(data)) {
    const groups = data === 'blobs' ? (given.groups ?? given.k) : 0;
    return {
      kind: 'generated',
      recipe: { shape: data, count: given.n, groups, seed: given.seed },
      strokes: given.strokes,
    };
  }
  if (data === 'typed' || data === 'shared') {
    return {
      kind: 'rows',
      rows: given.points,
      columns: given.columns,
      standardise: data === 'shared' && given.scale,
    };
  }
  return given.table && { kind: 'table', source: given.table, standardise: given.scale };
}

function startMethodOf(given: Settings): StartMethod | 'given' {
  return given.start ?? (isShape(given.data) ? 'positions' : 'kmeans++');
}

/** How many centroids the start has. */
function kOf(given: Settings): number {
  return given.start === 'given' && given.centroids.length > 0 ? given.centroids.length : given.k;
}

function startOf(given: Settings, method: StartMethod | 'given', seed: number): StartSpec {
  if (method === 'given') return { method, centroids: given.centroids };
  return {
    method: method === 'positions' && given.data === 'original' ? 'original' : method,
    k: kOf(given),
    seed,
  };
}

export function runsOf(given: Settings): RunSpec[] {
  const seed = given.startSeed ?? given.seed;
  const first: RunSpec = {
    start: startOf(given, startMethodOf(given), seed),
    rules: { centre: given.centre, empty: given.empty },
    edits: given.edits,
  };
  if (given.compare === null) return [first];
  // The same method with the same seed would only show the first run twice.
  const other = given.compare === startMethodOf(given) ? seed - (Math.sign(seed) || -1) : seed;
  const second: RunSpec = {
    start: given.compare === 'same' ? first.start : startOf(given, given.compare, given.compareSeed ?? other),
    rules: { ...first.rules, centre: given.compareCentre ?? given.centre },
    edits: given.compareEdits,
  };
  return [first, second];
}

/** A computed value that keeps its identity for as long as its content is the same. */
function steady<Value>(compute: () => Value): ReadonlySignal<Value> {
  let last: { key: string; value: Value } | null = null;
  return computed(() => {
    const value = compute();
    const key = JSON.stringify(value);
    if (last?.key !== key) last = { key, value };
    return last.value;
  });
}

export const dataSpec = steady(() => dataOf(now));
const runSpecs = steady(() => runsOf(now));

/** A new object exactly when the run has changed. */
export const runRequest = computed(
  (): RunRequest | null => dataSpec.value && { data: dataSpec.value, runs: runSpecs.value },
);

export const startMethod = computed(() => startMethodOf(now));
export const startingK = computed(() => kOf(now));

/** Original for as long as there is nothing that the original could not show, unless the user has chosen. */
export const look = computed((): Look => {
  const plain =
    now.data === 'original' &&
    now.n === ORIGINAL.count &&
    kOf(now) <= ORIGINAL.k &&
    now.overlays.length === 0 &&
    now.compare === null &&
    now.select === null;
  return now.look ?? (plain ? 'original' : 'annotated');
});
