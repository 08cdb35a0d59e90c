import { type None, ProblemError } from '../../problem.ts';

export const TYPED_LIMITS = { points: 2000, dimensions: 50, clusters: 256, characters: 2_000_000 };

/** `line` counts from 1; `text` is the part that is wrong. */
export type At = { line: number; text: string };

export interface ExerciseProblems {
  'typed-not-a-number': At;
  'typed-missing-value': At;
  'typed-brackets': At;
  /** A name with no coordinates after it. */
  'typed-unfinished': At;
  /** A comma could separate coordinates, mark decimals or group thousands. */
  'typed-ambiguous-comma': At;
  /** A dash could be a minus sign or a bullet. */
  'typed-ambiguous-dash': At;
  'typed-ragged': At & { expected: number; found: number };
  'typed-too-many-points': At & { limit: number };
  'typed-too-many-dimensions': At & { limit: number };
  'typed-too-many-clusters': { limit: number };
  'typed-too-long': { limit: number };
  'typed-no-points': None;
  'typed-no-start': None;
  'typed-dimensions': { expected: number; found: number };
  'typed-unknown-name': At;
  'typed-shared-name': At;
  /** Coordinates in a group that no point has. */
  'typed-unknown-point': At;
  'typed-grouped-twice': At;
  'typed-ungrouped': { text: string };
  /** The start states a k that is not its own number of clusters. */
  'typed-cluster-count': { expected: number; found: number };
  /** The first box gives centroids before its points. */
  'typed-start-in-points': At;
  /** A table of the distances between points. */
  'typed-distances': None;
  /** Parts (a) and (b) of a question, each with a start of its own. */
  'typed-several-starts': None;
  'typed-label-count': { expected: number; found: number };
}

const LONGEST_QUOTE = 60;

export function fail<Code extends keyof ExerciseProblems>(code: Code, params: ExerciseProblems[Code]): never {
  const quoted = 'text' in params ? { ...params, text: shortened(params.text) } : params;
  throw new ProblemError<keyof ExerciseProblems>(code, quoted);
}

export function shortened(text: string): string {
  const tidy = text.trim().replace(/\s+/g, ' ');
  return tidy.length > LONGEST_QUOTE ? `${tidy.slice(0, LONGEST_QUOTE)}…` : tidy;
}

/** What `read` returns, or the mistake that it finds. */
export function attempt<Value>(read: () => Value): Value | ProblemError {
  try {
    return read();
  } catch (error) {
    if (error instanceof ProblemError) return error;
    throw error;
  }
}

/** The line of each index into a text. Indices must be asked for in rising order. */
export function lineCounter({ line, text }: At): (index: number) => number {
  let lineEnd = text.indexOf('\n');
  let current = line;
  return (index) => {
    for (; lineEnd >= 0 && lineEnd < index; lineEnd = text.indexOf('\n', lineEnd + 1)) current++;
    return current;
  };
}

/** Just the place of something that has one. */
export function at({ line, text }: At): At {
  return { line, text };
}
