import { badOption, KMeansError, positiveInteger } from './errors.ts';
import { type Points, type Rows, toPoints, type Values } from './points.ts';
import { type Centre, DEFAULT_MAX_ITERATIONS, DEFAULT_RULES, type EmptyRule, type Rules } from './rules.ts';
import { START_METHODS, type StartMethod } from './start/starts.ts';

export interface KMeansOptions {
  /** The number of clusters. May be left out when `init` is rows. */
  k?: number;
  /** The starting centroids, or the name of a method that chooses them. */
  init?: Rows | StartMethod;
  /** Coordinates per point; needed for a flat array. */
  dimensions?: number;
  /** Any safe integer. Default 1, so results repeat. */
  seed?: number;
  /** Default 10,000. */
  maxIterations?: number;
  /** Default `'mean'`. `'median'` is k-medians, with Manhattan distance. */
  centre?: Centre;
  /** Where an empty cluster goes. Default `'farthest'`. */
  empty?: EmptyRule;
}

/** A call's input, checked and with defaults filled in. */
export interface Job {
  points: Points;
  k: number;
  init: Float64Array | StartMethod | undefined;
  seed: number;
  maxIterations: number;
  rules: Rules;
}

export function resolveJob(input: Rows | Values, options: KMeansOptions): Job {
  if (typeof options !== 'object' || options === null) {
    throw badOption('the options', 'an object with k or init', options);
  }
  const { dimensions, seed = 1, maxIterations = DEFAULT_MAX_ITERATIONS } = options;
  const { centre = DEFAULT_RULES.centre, empty = DEFAULT_RULES.empty } = options;
  if (!Number.isSafeInteger(seed)) throw badOption('seed', 'a whole number', seed);
  if (dimensions !== undefined) positiveInteger('dimensions', dimensions);

  const points = toPoints(input, dimensions);
  if (points.count === 0) throw new KMeansError('noPoints');
  if (points.dimensions === 0) throw new KMeansError('noDimensions');
  const { k, init } = resolveStart(options, points.dimensions);
  return {
    points,
    k,
    init,
    seed,
    maxIterations: positiveInteger('maxIterations', maxIterations),
    rules: {
      centre: oneOf('centre', ['mean', 'median'], centre),
      empty: oneOf('empty', ['farthest', 'stay'], empty),
    },
  };
}

function resolveStart({ k, init }: KMeansOptions, dimensions: number): Pick<Job, 'k' | 'init'> {
  if (init === undefined) return { k: positiveInteger('k', k), init };
  if (typeof init === 'string')
    return { init: oneOf('init', START_METHODS, init), k: positiveInteger('k', k) };
  if (!Array.isArray(init) || init.length === 0) {
    throw badOption('init', 'one or more rows, or the name of a start method', init);
  }
  const { values, count } = toPoints(init, dimensions, 'init');
  if (k !== undefined && positiveInteger('k', k) !== count)
    throw new KMeansError('startMismatch', { k, count });
  return { k: count, init: new Float64Array(values) };
}

function oneOf<T extends string>(name: string, choices: readonly T[], value: T): T {
  if (choices.includes(value)) return value;
  throw badOption(name, `one of ${choices.map((choice) => `"${choice}"`).join(', ')}`, value);
}
