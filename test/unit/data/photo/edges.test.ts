import { expect, test } from 'vitest';
import { restoreEdgeColours } from '../../../../src/data/photo/edges.ts';
import { bitmapOf, pixelsOf } from './bitmaps.ts';

/** What a canvas gives back for a colour at some opacity. */
function throughCanvas(colour, opacity) {
  const read = (level) => Math.round((Math.round((level * opacity) / 255) * 255) / (opacity || 1));
  return [...colour.map(read), opacity];
}

const coloursOf = (bitmap) =>
  new Set(pixelsOf(bitmap).flatMap((pixel) => (pixel[3] > 0 ? pixel.slice(0, 3).join() : [])));

test('a disc of one colour with a soft edge has one colour again, and the same opacities', () => {
  const opacityAt = (x, y) => Math.round(Math.max(0, Math.min(255, 14 * (24 - Math.hypot(x - 25, y - 25)))));
  const disc = bitmapOf(50, 50, (x, y) => throughCanvas([10, 128, 131], opacityAt(x, y)));
  const opacities = pixelsOf(disc).map((pixel) => pixel[3]);
  expect(coloursOf(disc).size).toBeGreaterThan(20);
  restoreEdgeColours(disc);
  expect(coloursOf(disc)).toEqual(new Set(['10,128,131']));
  expect(pixelsOf(disc).map((pixel) => pixel[3])).toEqual(opacities);
});

test('a shadow beside a shape keeps its own colour', () => {
  const shadowed = bitmapOf(4, 1, (x) => (x === 0 ? [200, 30, 30, 255] : throughCanvas([0, 0, 0], 90 / x)));
  restoreEdgeColours(shadowed);
  expect(coloursOf(shadowed)).toEqual(new Set(['200,30,30', '0,0,0']));
});
