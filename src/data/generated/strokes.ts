/** One movement of the brush. `path` holds x, y pairs: the points drawn, or the centres of the discs erased. */
export type Stroke =
  | { readonly kind: 'draw'; readonly path: readonly number[] }
  | { readonly kind: 'erase'; readonly radius: number; readonly path: readonly number[] };

function append(values: Float32Array, path: readonly number[]): Float32Array {
  const longer = new Float32Array(values.length + path.length);
  longer.set(values);
  longer.set(path, values.length);
  return longer;
}

function erase(values: Float32Array, path: readonly number[], radius: number): Float32Array {
  const kept = values.slice();
  let length = kept.length;
  for (let disc = 0; disc < path.length; disc += 2) {
    const end = length;
    length = 0;
    for (let i = 0; i < end; i += 2) {
      if ((kept[i] - path[disc]) ** 2 + (kept[i + 1] - path[disc + 1]) ** 2 <= radius ** 2) continue;
      kept[length++] = kept[i];
      kept[length++] = kept[i + 1];
    }
  }
  return kept.subarray(0, length);
}

/** The two-dimensional points that remain after the strokes, in order. */
export function applyStrokes(values: Float32Array, strokes: readonly Stroke[]): Float32Array {
  return strokes.reduce(
    (current, stroke) =>
      stroke.kind === 'draw' ? append(current, stroke.path) : erase(current, stroke.path, stroke.radius),
    values,
  );
}

/** What is left to apply once `done` has been, or null if `strokes` does not carry on from it. */
export function remainingStrokes(done: readonly Stroke[], strokes: readonly Stroke[]): Stroke[] | null {
  const last = done.length - 1;
  if (last < 0) return [...strokes];
  if (strokes.length < done.length) return null;
  const growing = strokes[last];
  const drawn = done[last].path.length;
  const prefix = [...strokes.slice(0, last), { ...growing, path: growing.path.slice(0, drawn) }];
  if (JSON.stringify(prefix) !== JSON.stringify(done)) return null;
  return [{ ...growing, path: growing.path.slice(drawn) }, ...strokes.slice(done.length)];
}
