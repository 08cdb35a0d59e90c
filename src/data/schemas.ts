import * as v from 'valibot';
import { LARGEST_NUMBER } from './table/read/characters.ts';

// What links and saved files may hold.

export const LIMITS = {
  points: 5_000_000,
  k: 256,
  seed: Number.MAX_SAFE_INTEGER,
  /** The largest generated set that the brush works on. */
  brushedPoints: 100_000,
  /** Drawn points and erased discs together, so that the address can hold them. */
  brushMarks: 20_000,
} as const;

export function whole(least = 0, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

export function coordinate(): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(-LARGEST_NUMBER), v.maxValue(LARGEST_NUMBER));
}

export function rows(): v.GenericSchema<number[][]> {
  return v.pipe(
    v.array(v.pipe(v.array(coordinate()), v.nonEmpty())),
    v.check((all) => all.every((row) => row.length === all[0].length)),
  );
}

/** The x, y pairs of a brush stroke. */
export function path(): v.GenericSchema<number[]> {
  return v.pipe(
    v.array(v.number()),
    v.check((values) => values.length % 2 === 0 && values.every((value) => Math.abs(value) < 1e9)),
  );
}
