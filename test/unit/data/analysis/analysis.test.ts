import { expect, test } from 'vitest';
import { categoriesOf, crossTable } from '../../../../src/data/analysis/cross-table.ts';
import { profilesOf } from '../../../../src/data/analysis/profiles.ts';
import { toPoints } from '../../../../src/kmeans/points.ts';
import { job, read } from '../table/reading.ts';

test('profiles and the cross-table count only the rows that were clustered', async () => {
  const { table, selection, points } = await read('x,pet\n1,cat\nNA,dog\n3, cat\n10,dog\n14,cat');
  const labels = Int32Array.of(0, 0, 1, 1);
  expect(profilesOf(toPoints(points), labels, 2)).toMatchObject({
    sizes: [2, 2],
    means: [[2], [12]],
    overall: { means: [7] },
  });
  expect(crossTable(await categoriesOf(table, selection, 1, job), labels, 2).rows).toEqual([
    { name: 'cat', counts: [2, 1] },
    { name: 'dog', counts: [0, 1] },
  ]);
});
