import { keyOf } from '../data/id.ts';
import { type Source, traitsOf } from '../data/source.ts';
import { countAfter, countAtStart, isByHand, type RunSpec, type StartSpec } from '../worker/request.ts';

/** The user's work. It never changes: a command makes another. The worker can show any step of it. */
export interface Document {
  readonly source: Source;
  /** One, or two to compare. */
  readonly runs: readonly RunSpec[];
}

export type Command = (document: Document) => Document;

/** The seed of a start, where the points have none and nobody has asked for another. */
export const USUAL_SEED = 1;

export function isSame(a: unknown, b: unknown): boolean {
  return a === b || keyOf(a) === keyOf(b);
}

/** How many clusters a run ends with. */
export function kOf({ start, edits }: RunSpec): number {
  return edits.reduce(countAfter, countAtStart(start));
}

/** The most clusters that a run has at any step. */
export function greatestK({ start, edits }: RunSpec): number {
  let k = countAtStart(start);
  return edits.reduce((most, edit) => {
    k = countAfter(k, edit);
    return Math.max(most, k);
  }, k);
}

export function seedOf({ source, runs: [{ start }] }: Document): number {
  return 'seed' in start ? start.seed : (traitsOf(source).seed ?? USUAL_SEED);
}

/** Whether two starts give the same centroids, wherever each came from. */
export function isSameStart(a: StartSpec, b: StartSpec): boolean {
  return isSame({ ...a, origin: null }, { ...b, origin: null });
}

/** A seed for a second run. The same method with the same seed would only show the first run twice. */
export function secondSeed(seed: number, sameMethod: boolean): number {
  return sameMethod ? seed - (Math.sign(seed) || -1) : seed;
}

/** Whether the run is as the page set it up, so that the page may go on to search for a better one. */
export function isUntouched({ start, edits }: RunSpec): boolean {
  return start.origin === 'default' && 'seed' in start && start.seed === USUAL_SEED && !edits.some(isByHand);
}

function placedByHand({ start, edits }: RunSpec): boolean {
  const ownStart = !('seed' in start) && (start.origin === 'user' || start.origin === 'link');
  return (ownStart && countAtStart(start) > 0) || edits.some(isByHand);
}

/** Whether going from one document to the other takes away something drawn, typed, placed or imported. */
export function losesWork(before: Document, after: Document): boolean {
  const [old, fresh] = [before.source, after.source];
  // Another choice of columns or sheet still has the whole file.
  const sameSource = 'id' in old && 'id' in fresh ? old.id === fresh.id : isSame(old, fresh);
  if (traitsOf(old).ownWork && !sameSource) return true;
  const placing = (run?: RunSpec): unknown => [run?.start, run?.edits.filter(isByHand)];
  return before.runs.some((run, i) => placedByHand(run) && !isSame(placing(run), placing(after.runs[i])));
}
