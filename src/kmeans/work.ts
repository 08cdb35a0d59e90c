/** A computation that yields every few milliseconds, so that whoever drives it can pause or cancel it. */
export type Work<Result = void> = Generator<undefined, Result>;

/** Work yields after about this many operations on coordinates. */
export const SLICE = 2e6;

/** Covers the items from 0 to `count`, each of which takes about `operations`, in slices. */
export function* inSlices(
  count: number,
  operations: number,
  cover: (start: number, end: number) => void,
): Work {
  const size = Math.ceil(SLICE / (operations + 1));
  for (let start = 0; start < count; start += size) {
    cover(start, Math.min(start + size, count));
    if (2 * count > size) yield;
  }
}

/** Runs a generator to its end without a pause. */
export function finish<Result>(work: Generator<unknown, Result>): Result {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}

/** The same work, yielding `replace(value)` for each value that it yields. */
export function* mapYields<From, To, Result>(
  work: Generator<From, Result>,
  replace: (value: From) => To,
): Generator<To, Result> {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
    yield replace(next.value);
  }
}
