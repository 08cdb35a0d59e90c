import { expect, test } from 'vitest';
import { Camera } from '../../../src/stage/camera.ts';
import { Pixels } from '../../../src/stage/raster/pixels.ts';
import { Placement } from '../../../src/stage/raster/placement.ts';

const SIDE = 900;

/** Places points on the original's stage, where a unit is a pixel. */
function place(count, positionOf) {
  const scene = { look: 'original', view: { original: true }, frames: [{}], zoom: null, pointNames: [] };
  const positions = Float32Array.from({ length: 2 * count }, (_, i) => positionOf(i >> 1)[i & 1]);
  const placement = new Placement();
  placement.update(positions, new Camera({ width: SIDE, height: SIDE }, scene), new Pixels(SIDE, SIDE, 1));
  return placement;
}

test('every point of a large set has its pixel: none is sampled away', () => {
  const { dense, crowding, owners } = place(200_000, (row) => [row % SIDE, Math.floor(row / SIDE)]);
  expect(dense).toBe(true);
  expect(crowding.filter((shade) => shade > 0)).toHaveLength(200_000);
  expect(owners.subarray(0, 200_000).every((row, pixel) => row === pixel)).toBe(true);
});

test('many points on a few places get large markers, the last row at each', () => {
  const { dense, markerSize, rows } = place(100_000, (row) => [100 + 100 * (row % 5), 400]);
  expect({ dense, markerSize, rows }).toEqual({
    dense: false,
    markerSize: 15,
    rows: [99_995, 99_996, 99_997, 99_998, 99_999],
  });
});

test('a heap just outside the pane is one marker that reaches into it', () => {
  expect(place(100_000, (row) => (row === 0 ? [450, 450] : [-3, 450])).rows).toEqual([0, 99_999]);
});
