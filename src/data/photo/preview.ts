import type { Bitmap, Extent } from './bitmap.ts';
import type { ColourIndex } from './colours.ts';

/** The page gets a photo no larger than this, which fills its half of a dense screen. */
export const PREVIEW_BOUNDS = { width: 1600, height: 1600 };

/** A photo at about the size of the screen, with the row of each pixel's colour, so that a label is one look-up away. */
export interface Preview extends Bitmap {
  readonly rows: Int32Array<ArrayBuffer>;
  readonly fullSize: Extent;
}

/** The largest extent of the same shape within `bounds`. */
export function fitWithin({ width, height }: Extent, bounds: Extent): Extent {
  const scale = Math.min(bounds.width / width, bounds.height / height);
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

/** The place of the pixel that is nearest to the mean of a block. `top` and `bottom` are the places at which rows begin. */
function typicalOf(
  bytes: Uint8Array,
  width: number,
  left: number,
  right: number,
  top: number,
  bottom: number,
): number {
  let [red, green, blue, opacity, count] = [0, 0, 0, 0, 0];
  for (let start = top; start < bottom; start += width) {
    for (let at = 4 * (start + left); at < 4 * (start + right); at += 4) {
      red += bytes[at];
      green += bytes[at + 1];
      blue += bytes[at + 2];
      opacity += bytes[at + 3];
      count++;
    }
  }
  red /= count;
  green /= count;
  blue /= count;
  opacity /= count;
  let least = Infinity;
  let typical = 0;
  for (let start = top; start < bottom; start += width) {
    for (let at = 4 * (start + left); at < 4 * (start + right); at += 4) {
      const squared =
        (bytes[at] - red) ** 2 +
        (bytes[at + 1] - green) ** 2 +
        (bytes[at + 2] - blue) ** 2 +
        (bytes[at + 3] - opacity) ** 2;
      if (squared < least) {
        least = squared;
        typical = at >> 2;
      }
    }
  }
  return typical;
}

/**
 * For each pixel of a resized picture, the place of the pixel that stands for it: the most typical of those it covers.
 * An average would be a colour that the photo may not have, and every nth pixel would look grainy.
 */
export function resizedPlaces(from: Bitmap, to: Extent): Int32Array<ArrayBuffer> {
  const bytes = new Uint8Array(from.pixels.buffer);
  const edges = (length: number, count: number): Int32Array =>
    Int32Array.from({ length: count + 1 }, (_, i) => (i * length) / count);
  const [columns, rows] = [edges(from.width, to.width), edges(from.height, to.height)];
  const places = new Int32Array(to.width * to.height);
  for (let y = 0, at = 0; y < to.height; y++) {
    const top = rows[y] * from.width;
    const bottom = Math.max(rows[y] + 1, rows[y + 1]) * from.width;
    for (let x = 0; x < to.width; x++) {
      const left = columns[x];
      const right = Math.max(left + 1, columns[x + 1]);
      // Two pixels are equally near to their mean.
      const few = (right - left) * (bottom - top) <= 2 * from.width;
      places[at++] = few ? top + left : typicalOf(bytes, from.width, left, right, top, bottom);
    }
  }
  return places;
}

export function gather(values: Int32Array, places: Int32Array): Int32Array<ArrayBuffer> {
  const gathered = new Int32Array(places.length);
  for (let i = 0; i < places.length; i++) gathered[i] = values[places[i]];
  return gathered;
}

export function previewOf(photo: Bitmap, index: ColourIndex): Preview {
  const fitted = fitWithin(photo, PREVIEW_BOUNDS);
  const { width, height } = fitted.width * fitted.height < photo.pixels.length ? fitted : photo;
  const pixels = gather(photo.pixels, resizedPlaces(photo, { width, height }));
  const rows = new Int32Array(pixels.length);
  for (let i = 0; i < rows.length; i++) rows[i] = index.rowOf(pixels[i]);
  return { width, height, pixels, rows, fullSize: { width: photo.width, height: photo.height } };
}
