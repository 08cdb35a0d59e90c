import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchClusters } from '../../../../src/data/analysis/matching.ts';

const labelling = (text) => {
  const labels = [...text].map((letter) => 'ABCDE'.indexOf(letter));
  return { labels, k: Math.max(...labels) + 1 };
};

/** The rows' letters after matching. */
function followed(before, after) {
  const order = matchClusters(labelling(before), labelling(after)).map(({ cluster }) => cluster);
  return labelling(after)
    .labels.map((label) => 'ABCDE'[order.indexOf(label)] ?? '-')
    .join('');
}

test.each([
  ['the same groups under other letters', 'AAABBC', 'CCCAAB', 'AAABBC'],
  ['a split leaves the letter with the larger part', 'AAAAABB', 'CCBBBAA', 'CCAAABB'],
  ['a merger keeps the letter of the larger part', 'AABBBC', 'BBAAAA', 'AABBBB'],
  ['a letter that no longer exists gives way to a free one', 'AAABCC', 'BBBBAA', 'AAAABB'],
  ['rows that come and go', 'AAB--B', '-BAABA', '-ABBAB'],
  ['the best pairing, where the greedy one is worse', 'AAABBAA', 'AAAAABB', 'BBBBBAA'],
])('%s', (_, before, after, expected) => {
  expect(followed(before, after)).toBe(expected);
});

test('a cluster that moves to a free letter still says which one it continues', () => {
  expect(matchClusters(labelling('AAABCC'), labelling('BBBBAA'))[1]).toEqual({
    cluster: 0,
    continues: 2,
    overlap: 2,
  });
});

test('no other order keeps more rows', () => {
  const orders = (left) =>
    left.length ? left.flatMap((x) => orders(left.filter((y) => y !== x)).map((rest) => [x, ...rest])) : [[]];
  const label = fc.integer({ min: 0, max: 3 });
  const property = fc.property(fc.array(fc.tuple(label, label), { minLength: 1, maxLength: 40 }), (rows) => {
    const [before, after] = [0, 1].map((side) => ({ labels: rows.map((row) => row[side]), k: 4 }));
    const kept = (order) => rows.filter(([earlier, now]) => order[earlier] === now).length;
    const order = matchClusters(before, after).map(({ cluster }) => cluster);
    expect(order.toSorted()).toEqual([0, 1, 2, 3]);
    expect(kept(order)).toBe(Math.max(...orders([0, 1, 2, 3]).map(kept)));
  });
  fc.assert(property, { seed: 1 });
});
