import type { Recipe } from '../data/generated/generate.ts';
import type { Stroke } from '../data/generated/strokes.ts';
import type { TableSource } from '../data/table/source.ts';
import type { Rules } from '../kmeans/rules.ts';
import type { StartMethod } from '../kmeans/start/starts.ts';

export type Rows = readonly (readonly number[])[];

export type DataSpec =
  | { readonly kind: 'generated'; readonly recipe: Recipe; readonly strokes: readonly Stroke[] }
  | {
      readonly kind: 'rows';
      readonly rows: Rows;
      readonly columns: readonly string[] | null;
      readonly standardise: boolean;
    }
  | { readonly kind: 'table'; readonly source: TableSource; readonly standardise: boolean };

/** Given centroids are in the units that are clustered: standardised, if the data is. */
export type StartSpec =
  | { readonly method: StartMethod | 'original'; readonly k: number; readonly seed: number }
  | { readonly method: 'given'; readonly centroids: Rows }
  /** Each point's group, from 0. No group may be empty. */
  | { readonly method: 'groups'; readonly labels: readonly number[] };

/**
 * A change to the centroids, made while `step` was on screen. Made on an even step, it alters that step.
 * Made on an assign step, it takes the place of the update that would have followed.
 */
export type Edit =
  | { readonly step: number; readonly kind: 'move'; readonly cluster: number; readonly to: readonly number[] }
  | { readonly step: number; readonly kind: 'add'; readonly to: readonly number[] }
  | { readonly step: number; readonly kind: 'remove'; readonly cluster: number }
  /** What Find best found. */
  | { readonly step: number; readonly kind: 'best'; readonly centroids: Rows };

export interface RunSpec {
  readonly start: StartSpec;
  readonly rules: Rules;
  readonly edits: readonly Edit[];
}

/** One run, or two to compare, on the same points. The same request always gives the same steps. */
export interface RunRequest {
  readonly data: DataSpec;
  readonly runs: readonly RunSpec[];
}

export interface Selection {
  readonly kind: 'point' | 'centroid';
  readonly index: number;
  /** Which of the compared runs. */
  readonly run: number;
}

export interface ShowRequest extends RunRequest {
  /** Past a run's end (Infinity, say), its last step is shown. */
  readonly step: number;
  /** Within step 0: how many centroids have been picked so far. Null for all of them. */
  readonly pick: number | null;
  /** The two columns to draw, or null for the default plane. */
  readonly axes: readonly [number, number] | null;
  /** The point or centroid whose arithmetic is wanted. */
  readonly selection: Selection | null;
  /** Whether the overlays that need extra work are on. */
  readonly trails: boolean;
  readonly rings: boolean;
  /** The id of the drawing that the page holds, so that positions are sent only once. */
  readonly drawingId: string | null;
}

/** The step at which an edit appears. */
export function stepOfEdit(edit: Edit): number {
  return edit.step + (edit.step % 2);
}

export function countAtStart(start: StartSpec): number {
  if (start.method === 'groups') return start.labels.reduce((k, label) => Math.max(k, label + 1), 0);
  return start.method === 'given' ? start.centroids.length : start.k;
}

/** How many centroids an edit leaves of `k`. */
export function countAfter(k: number, edit: Edit): number {
  return edit.kind === 'best' ? edit.centroids.length : k + { move: 0, add: 1, remove: -1 }[edit.kind];
}

export function isByHand({ kind }: Edit): boolean {
  return kind !== 'best';
}
