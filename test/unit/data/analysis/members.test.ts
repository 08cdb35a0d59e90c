import fc from 'fast-check';
import { expect, test } from 'vitest';
import { numberProfile } from '../../../../src/data/analysis/column-profile.ts';
import { farClusters } from '../../../../src/data/analysis/far-rows.ts';
import { byNumber, byText, membersOf, sortedPage } from '../../../../src/data/analysis/members.ts';

test('pages in turn are the whole list sorted, with ties in file order and gaps last', () => {
  const cell = fc.oneof(fc.integer({ min: -5, max: 5 }), fc.constant(NaN));
  const cells = fc.array(cell, { maxLength: 900, size: 'max' });
  const property = fc.property(cells, fc.boolean(), (values, descending) => {
    const labels = values.map((_, point) => Number(point % 5 === 0));
    const order = byNumber((point) => values[point], descending);
    const paged = [];
    for (let first = 0; first <= values.length; first += 70) {
      paged.push(...sortedPage(membersOf(labels, 0), order, first, 70));
    }
    const key = (point) => (Number.isNaN(values[point]) ? 99 : values[point] * (descending ? -1 : 1));
    expect(paged).toEqual([...values.keys()].filter((i) => i % 5).sort((a, b) => key(a) - key(b)));
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test('text sorts as a person would sort it', () => {
  const texts = ['row 10', '', 'C', 'row 9', 'b'];
  const sorted = (descending) =>
    sortedPage(
      membersOf(texts, null),
      byText((i) => texts[i], descending),
      0,
      5,
    ).map((i) => texts[i]);
  expect(sorted(false)).toEqual(['b', 'C', 'row 9', 'row 10', '']);
  expect(sorted(true)).toEqual(['row 10', 'row 9', 'C', 'b', '']);
});

/** Clusters on a line, each given as its centre and size, with members spread evenly within 1 of it. */
function far(...clusters) {
  const labels = clusters.flatMap(([, size], cluster) => Array(size).fill(cluster));
  const distances = labels.map((_, point) => (point % 10) / 10);
  const spreads = numberProfile(distances, { rows: [...labels.keys()], labels, k: clusters.length }).clusters;
  return farClusters(spreads, (a, b) => Math.abs(clusters[a][0] - clusters[b][0]));
}

test('a cluster is far rows only if it is both few and far from every large one', () => {
  expect(far([0, 100], [5, 100], [50, 2], [51, 1])).toEqual([2, 3]);
  expect(far([0, 100], [5, 100], [6.2, 2])).toEqual([]);
  expect(far([0, 100], [5, 100], [50, 20])).toEqual([]);
  expect(far([0, 2], [50, 2], [99, 2])).toEqual([]);
  expect(far([0, 100], [50, 0])).toEqual([]);
});
