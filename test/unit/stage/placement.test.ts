import { expect, test } from 'vitest';
import { Camera } from '../../../src/stage/camera.ts';
import { CROWDING_LEVELS, Placement } from '../../../src/stage/raster/placement.ts';
import { SIZE, sceneOf } from './scenes.ts';

const SIDE = 900;

function placed(camera, weights) {
  const placement = new Placement();
  placement.update(camera.points, camera, weights);
  return placement;
}

/** Places points on the original's stage, where a unit is a pixel. */
function place(count, positionOf, weights) {
  const positions = Float32Array.from({ length: 2 * count }, (_, i) => positionOf(i >> 1)[i & 1]);
  const scene = { look: 'original', view: { original: true, positions }, frames: [{}], zoom: null };
  return placed(new Camera({ width: SIDE, height: SIDE }, scene), weights);
}

const inRows = (row) => [row % SIDE, Math.floor(row / SIDE)];

test('every point of a large set has its cell: none is sampled away', () => {
  const { dense, rows, cells } = place(200_000, inRows);
  expect(dense).toBe(true);
  expect(new Set(rows).size).toBe(200_000);
  expect(rows.every((row, i) => cells[2 * i] + SIDE * cells[2 * i + 1] === row)).toBe(true);
});

test('a heavy point is shaded as a crowd', () => {
  const { rows, shades } = place(200_000, inRows, new Float32Array(200_000).fill(1).fill(900, 7, 8));
  expect(shades[rows.indexOf(7)]).toBe(CROWDING_LEVELS);
  expect(shades[rows.indexOf(8)]).toBe(CROWDING_LEVELS / 2);
});

test('many points in a few cells get large markers, the last row in each', () => {
  const { dense, markerSize, rows } = place(100_000, (row) => [100 + 100 * (row % 5), 400]);
  expect({ dense, markerSize, rows: [...rows] }).toEqual({
    dense: false,
    markerSize: 15,
    rows: [99_995, 99_996, 99_997, 99_998, 99_999],
  });
});

test('a heap just outside the pane is one marker that reaches into it', () => {
  expect([...place(100_000, (row) => (row === 0 ? [450, 450] : [-3, 450])).rows]).toEqual([0, 99_999]);
});

test('in a turned picture the nearest point of a cell is on top, and markers come back to front', async () => {
  const rows = [
    [3, 3, 9],
    [3, 3, 1],
    [0, 0, 5],
    [8, 7, 0],
  ];
  const seenFrom = async (yaw) => [
    ...placed(new Camera(SIZE, await sceneOf(rows, [], { angle: { yaw, pitch: 0 } }))).rows,
  ];
  expect(await seenFrom(0)).toEqual([3, 2, 0]);
  expect(await seenFrom(180)).toEqual([2, 1, 3]);
});
