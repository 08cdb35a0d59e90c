import { type Bitmap, OPAQUE, opacityOf } from './bitmap.ts';

function isTranslucent(pixel: number): boolean {
  return opacityOf(pixel) > 0 && opacityOf(pixel) < OPAQUE;
}

/** Whether another pixel's colour, at this pixel's opacity, would have been stored as this one was, give or take one. */
function couldBe(pixel: number, other: number): boolean {
  const share = opacityOf(pixel) / OPAQUE;
  for (let shift = 0; shift < 24; shift += 8) {
    const stored = Math.round(((pixel >> shift) & 0xff) * share);
    if (Math.abs(Math.round(((other >> shift) & 0xff) * share) - stored) > 1) return false;
  }
  return true;
}

/**
 * A canvas stores colour times opacity in whole numbers, so the soft edge of a teal shape comes back in dozens of
 * colours, up to cyan. Each translucent pixel takes the colour of a better known neighbour that it could have had.
 */
export function restoreEdgeColours({ pixels, width }: Bitmap): void {
  const { length } = pixels;
  let first = 0;
  while (first < length && !isTranslucent(pixels[first])) first++;
  if (first === length) return;
  const read = pixels.slice();
  /** The opacity of the pixel that each has its colour from. */
  const known = new Uint8Array(length);
  for (let i = 0; i < length; i++) known[i] = opacityOf(pixels[i]);
  const borrow = (i: number, from: number): void => {
    if (from < 0 || from >= length || known[from] <= known[i] || !couldBe(read[i], pixels[from])) return;
    pixels[i] = (pixels[i] & 0xff000000) | (pixels[from] & 0xffffff);
    known[i] = known[from];
  };
  // Colours spread down and to the right, then up and to the left, then down again to get round corners.
  for (const step of [1, -1, 1]) {
    for (let i = step > 0 ? first : length - 1; i >= first && i < length; i += step) {
      if (!isTranslucent(pixels[i])) continue;
      borrow(i, i - step);
      borrow(i, i - step * width);
    }
  }
}
