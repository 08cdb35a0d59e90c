import { expect, test } from 'vitest';
import { drawOwn } from '../../../src/data/prepare/drawing.ts';
import { lift, projectAll } from '../../../src/data/prepare/plane.ts';
import { facingPlane, rotationOf } from '../../../src/data/prepare/space.ts';
import { toPoints } from '../../../src/kmeans/points.ts';

test.each([
  ['timestamps', 1.7e12, 1],
  ['tiny values', 0, 1e-60],
  ['huge values', 0, 1e60],
])('%s keep their places in 32-bit positions, at one scale on both axes', async (_, offset, unit) => {
  const rows = [0, 1, 4].map((x) => [offset + x * unit, offset + (x * unit) / 2]);
  expect([...(await drawOwn(toPoints(rows), null)).positions]).toEqual([0, 0, 250, 125, 1000, 500]);
});

test('a point dragged in a projection lands where it was dropped, and keeps what the plane hides', async () => {
  const points = toPoints(Array.from({ length: 30 }, (_, i) => [i, (i * 7) % 11, (i * 5) % 13]));
  for (const columns of [null, [2, 0]]) {
    const { plane } = await drawOwn(points, columns);
    const moved = lift(plane, [1, 2, 3], 120, -40);
    expect([...projectAll(plane, moved)]).toEqual([expect.closeTo(120), expect.closeTo(-40)]);
    const [x, y] = projectAll(plane, [1, 2, 3]);
    expect(lift(plane, moved, x, y)).toEqual([1, 2, 3].map((value) => expect.closeTo(value)));
  }
});

test('columns of very different ranges are not drawn as one line, flat or turned, and still take a drag', async () => {
  const rows = Array.from({ length: 30 }, (_, i) => [9000 * i, (i * 7) % 11, ((i * 5) % 13) / 100, 3]);
  for (const columns of [null, [0, 1], [2, 0]]) {
    const { plane, box, space, stretch } = await drawOwn(toPoints(rows), columns, true);
    const { low, high } = space.bounds;
    const spans = [
      stretch[0] * (box.maxX - box.minX),
      stretch[1] * (box.maxY - box.minY),
      ...high.map((end, axis) => end - low[axis]),
    ];
    expect(Math.min(...spans)).toBeGreaterThan(600);
    for (const facing of [plane, facingPlane(plane, space, rotationOf({ yaw: 30, pitch: 20, roll: 0 }))]) {
      const landed = projectAll(facing, lift(facing, rows[4], 120, -40));
      expect([...landed]).toEqual([expect.closeTo(120), expect.closeTo(-40)]);
    }
  }
});

test('columns that do lie on one line are drawn so', async () => {
  const rows = Array.from({ length: 30 }, (_, i) => [i / 7, (3000 * i) / 7, (-5 * i) / 7]);
  expect((await drawOwn(toPoints(rows), null, true)).stretch).toEqual([1, 1]);
});
