import { MARKERS } from '../palette.ts';
import type { Stamp } from './pixels.ts';

export const CIRCLE = MARKERS[0];

const made = new Map<string, Stamp>();

/** An SVG path from the box −1 to 1, `size` device pixels across: filled, or outlined if given a line width. */
export function stampOf(path: string, size: number, lineWidth = 0): Stamp {
  const radius = Math.round(2 * size) / 4;
  const key = `${path} ${radius} ${lineWidth}`;
  let stamp = made.get(key);
  if (!stamp) {
    const side = Math.ceil(2 * radius + lineWidth);
    const canvas = new OffscreenCanvas(side, side);
    const context = canvas.getContext('2d', {
      willReadFrequently: true,
    }) as OffscreenCanvasRenderingContext2D;
    context.setTransform(radius, 0, 0, radius, side / 2, side / 2);
    if (lineWidth > 0) {
      context.lineWidth = lineWidth / radius;
      context.stroke(new Path2D(path));
    } else context.fill(new Path2D(path));
    const { data } = context.getImageData(0, 0, side, side);
    stamp = { side, coverage: Uint8Array.from({ length: side * side }, (_, i) => data[4 * i + 3]) };
    made.set(key, stamp);
  }
  return stamp;
}
