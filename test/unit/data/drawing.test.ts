import { expect, test } from 'vitest';
import { drawOwn } from '../../../src/data/prepare/drawing.ts';
import { lift, projectAll } from '../../../src/data/prepare/plane.ts';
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
