import { type Color, nearestColorIndex, quantize } from 'gifenc';

/** Entries kept for approximations when a frame has more colours than fit: the blends along smoothed edges. */
const BLENDS = 63;

const channels = (pixel: number): Color => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];

/**
 * At most `size` colours for pixels that occur as often as `counts` says, and each pixel's index among them.
 * A quantiser alone would average a cluster's colour with its blends, so the commonest colours stay exact.
 */
export function choosePalette(
  counts: Map<number, number>,
  size: number,
): { colors: number[][]; indices: Map<number, number> } {
  const pixels = [...counts].sort((a, b) => b[1] - a[1]).map(([pixel]) => pixel);
  const exact = pixels.length <= size ? pixels.length : size - BLENDS;
  const colors = pixels.slice(0, exact).map(channels);
  if (exact < pixels.length) {
    colors.push(...quantize(new Uint8Array(Int32Array.from(pixels.slice(exact)).buffer), BLENDS));
  }
  const indices = new Map(
    pixels.map((pixel, rank) => [pixel, rank < exact ? rank : nearestColorIndex(colors, channels(pixel))]),
  );
  return { colors, indices };
}
