import * as v from 'valibot';
import type { RawData } from '../dataset.ts';
import type { SourceKind } from '../kind.ts';
import { coordinate, LIMITS, path, whole } from '../schemas.ts';
import { generate, type Recipe } from './generate.ts';
import { ORIGINAL } from './original.ts';
import { SHAPES, type Shape } from './shapes.ts';
import { applyStrokes, remainingStrokes, type Stroke } from './strokes.ts';

/** Points made from a seed, and what the brush has done to them since. */
export interface Generated extends Recipe {
  readonly kind: 'generated';
  readonly strokes: readonly Stroke[];
}

function recipeKey({ shape, count, groups, seed }: Recipe): string {
  return shape === 'blank' ? shape : `${shape} ${count} ${groups} ${seed}`;
}

/** Only blobs come in a number of groups. */
export function generated({ shape, count, groups, seed }: Recipe): Generated {
  return { kind: 'generated', shape, count, groups: shape === 'blobs' ? groups : 0, seed, strokes: [] };
}

export const GENERATED: SourceKind<Generated> = {
  linkNames: SHAPES,
  describe: (source) => ({
    subject: recipeKey(source),
    dimensions: 2,
    usualStart: 'positions',
    seed: source.seed,
    ownWork: source.strokes.length > 0,
    confidential: false,
    fileStem: source.shape === 'blank' ? 'drawing' : 'k-means',
    brushable: source.shape === 'blank' || source.count <= LIMITS.brushedPoints,
    original: source.shape === 'original' && source.count === ORIGINAL.count,
  }),
  fromLink: ({ data, n = ORIGINAL.count, k = ORIGINAL.k, groups = k, seed = 1, strokes = [] }) => ({
    ...generated({ shape: data as Shape, count: n, groups, seed }),
    strokes,
  }),
  toLink: ({ shape, count, groups, seed, strokes }) => ({
    data: shape,
    n: count,
    groups: shape === 'blobs' ? groups : undefined,
    seed,
    strokes,
  }),
  saved: () =>
    v.pipe(
      v.object({
        kind: v.literal('generated'),
        shape: v.picklist(SHAPES),
        count: whole(1, LIMITS.points),
        groups: whole(0, LIMITS.k),
        seed: whole(-LIMITS.seed),
        strokes: v.array(
          v.variant('kind', [
            v.object({ kind: v.literal('draw'), path: path() }),
            v.object({ kind: v.literal('erase'), radius: coordinate(), path: path() }),
          ]),
        ),
      }),
      v.check(({ shape, groups }) => shape !== 'blobs' || groups > 0),
    ),
};

/** A stroke that is still being drawn is applied to the points that there are, not to fresh ones. */
export function loadGenerated(source: Generated, before?: RawData & { source: Generated }): RawData {
  const remaining =
    before &&
    recipeKey(before.source) === recipeKey(source) &&
    remainingStrokes(before.source.strokes, source.strokes);
  const values = remaining
    ? applyStrokes(before.points.values as Float32Array, remaining)
    : applyStrokes(generate(source), source.strokes);
  return { points: { values, count: values.length / 2, dimensions: 2 }, columns: null };
}
