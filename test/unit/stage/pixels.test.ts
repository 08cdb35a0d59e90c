import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Pixels, toPixel } from '../../../src/stage/raster/pixels.ts';

const SIDE = 40;

/** How much of each pixel a white line two pixels wide covers. */
function coverage(from, to) {
  const pixels = new Pixels(SIDE, SIDE, 1);
  pixels.line(from, to, { pixel: toPixel(0xffffff), width: 2, opacity: 1 });
  return Array.from(pixels.data, (pixel) => (pixel & 255) / 255);
}

test('a line inks its length times its width, and only pixels near it', () => {
  const place = fc.record({ x: fc.integer({ min: 3, max: 37 }), y: fc.integer({ min: 3, max: 37 }) });
  const property = fc.property(place, place, (from, to) => {
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const shares = coverage(from, to);
    const ink = shares.reduce((sum, share) => sum + share);
    expect(Math.abs(ink - 2 * length)).toBeLessThanOrEqual(0.02 * length);
    for (const [i, share] of shares.entries()) {
      const [x, y] = [(i % SIDE) + 0.5 - from.x, Math.floor(i / SIDE) + 0.5 - from.y];
      if (share > 0) expect(Math.abs(x * (to.y - from.y) - y * (to.x - from.x)) / length).toBeLessThan(1.51);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test('a line from far outside is cut at the edges, and does not wrap round', () => {
  const expected = Array.from({ length: SIDE * SIDE }, (_, i) => (i % SIDE === 0 ? 1 : 0));
  expect(coverage({ x: 0, y: -1e9 }, { x: 0, y: 1e9 })).toEqual(expected);
});
