import { expect, test } from 'vitest';
import { recolour } from '../../../src/stage/photo/recolour.ts';
import { Pixels } from '../../../src/stage/raster/pixels.ts';
import { bitmapOf, pixelsOf } from '../data/photo/bitmaps.ts';

const OWN = [
  [10, 20, 30, 255],
  [40, 50, 60, 255],
  [200, 210, 220, 255],
  [0, 0, 0, 0],
];

function painted(choices) {
  const pixels = new Pixels(4, 1, 1);
  const copy = { ...bitmapOf(4, 1, (x) => OWN[x]), rows: Int32Array.of(0, 1, 2, -1) };
  recolour(pixels, copy, {
    labels: [0, 0, 1],
    colours: [0x192332, 0xf0e0d0],
    divider: 0,
    lit: null,
    ...choices,
  });
  return pixelsOf({ pixels: pixels.data });
}

const [DARK, LIGHT, CHECK] = [
  [0x19, 0x23, 0x32, 255],
  [0xf0, 0xe0, 0xd0, 255],
  [255, 255, 255, 255],
];

test('a pixel has its cluster’s colour, unless it is left of the divider or has no cluster', () => {
  expect(painted({})).toEqual([DARK, DARK, LIGHT, CHECK]);
  expect(painted({ divider: 0.25 })).toEqual([OWN[0], DARK, LIGHT, CHECK]);
  expect(painted({ labels: [0, -1, -1] })).toEqual([DARK, OWN[1], OWN[2], CHECK]);
});

test('around a lit cluster the rest fades, to white if it is dark and to black if it is light', () => {
  const [aroundDark, aroundLight] = [painted({ lit: 0 }), painted({ lit: 1 })];
  expect([aroundDark[0], aroundLight[2]]).toEqual([DARK, LIGHT]);
  expect(Math.min(...aroundDark[2])).toBeGreaterThan(240);
  expect(Math.max(...aroundLight[0].slice(0, 3))).toBeLessThan(10);
});
