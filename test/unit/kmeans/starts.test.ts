import { describe, expect, test } from 'vitest';
import { toPoints, toRows } from '../../../src/kmeans/points.ts';
import { distanceOf } from '../../../src/kmeans/rules.ts';
import { START_METHODS } from '../../../src/kmeans/start/methods.ts';
import { chooseStart, pickChances } from '../../../src/kmeans/start/starts.ts';
import { drain, randomRows, SHAPES } from './inputs.ts';
import { plainCentre, plainCost } from './plain.ts';

const rows = randomRows(1, 200, 2, SHAPES.blobs);
const points = toPoints(rows);
const start = (method, k = 4, seed = 7, centre = 'mean', from = points) =>
  drain(chooseStart(from, k, method, seed, { centre })).result;

// Links name a method and a seed, so these values must never be updated.
test('each method gives the start that it always has', () => {
  expect(start('positions').centroids.join(' ')).toMatchInlineSnapshot(
    `"3.143912808568166 0.6637510273357177 4.718560399123032 0.969549585557665 2.1923942968030845 0.4034505004416127 -0.09272333473036665 3.2200347288279283"`,
  );
  expect(start('partition').labels.join('')).toMatchInlineSnapshot(
    `"23012022100102230303311230203032011001210302021123112011233221001303231123122113012310222120130103001230231310303131322323210203031103221310123323123103032221231002301303332312101112212112000310130132"`,
  );
  const picks = ['points', 'farthest', 'kmeans++'].flatMap((method) =>
    ['mean', 'median'].map((centre) => `${method}, ${centre}: ${start(method, 6, 7, centre).rows}`),
  );
  expect(picks).toMatchInlineSnapshot(`
    [
      "points, mean: 156,174,16,32,49,30",
      "points, median: 156,174,16,32,49,30",
      "farthest, mean: 156,0,48,197,194,117",
      "farthest, median: 156,0,197,18,194,7",
      "kmeans++, mean: 156,174,52,13,135,14",
      "kmeans++, median: 156,174,51,13,135,19",
    ]
  `);
});

test.each(START_METHODS)('%s copes with k equal to the number of points, all of them the same', (method) => {
  const chosen = start(method, 5, 1, 'mean', toPoints(Array(5).fill([3])));
  expect([...chosen.centroids]).toEqual([3, 3, 3, 3, 3]);
  if (method !== 'positions') expect([...(chosen.rows ?? chosen.labels)].sort()).toEqual([0, 1, 2, 3, 4]);
});

test('random positions fill the bounding box', () => {
  const xs = toRows(start('positions', 200).centroids, 2).map(([x]) => x);
  const [low, high] = [Math.min, Math.max].map((end) => end(...rows.map(([x]) => x)));
  expect(xs.every((x) => x >= low && x <= high)).toBe(true);
  expect(Math.max(...xs) - Math.min(...xs)).toBeGreaterThan(0.9 * (high - low));
});

describe.each(['mean', 'median'])('with the %s', (centre) => {
  const costsAfter = (chosen) =>
    rows.map((row) => Math.min(...chosen.map((i) => plainCost(row, rows[i], centre))));

  test("a random partition starts from its clusters' centres", () => {
    const { labels, centroids } = start('partition', 4, 7, centre);
    const centres = [0, 1, 2, 3].flatMap((j) =>
      plainCentre(
        rows.filter((_, row) => labels[row] === j),
        centre,
      ),
    );
    expect([...centroids]).toEqual(centres.map((value) => expect.closeTo(value, 12)));
  });

  test('farthest first picks the farthest point for certain', () => {
    const picked = start('farthest', 8, 7, centre).rows;
    for (let i = 1; i < picked.length; i++) {
      const costs = costsAfter(picked.slice(0, i));
      expect(picked[i]).toBe(costs.indexOf(Math.max(...costs)));
      expect(pickChances(points, picked.slice(0, i), 'farthest', distanceOf({ centre }))[picked[i]]).toBe(1);
    }
  });

  test('k-means++ gives each point a chance in proportion to its cost', () => {
    const costs = costsAfter([3, 50, 121, 7]);
    const total = costs.reduce((a, b) => a + b);
    expect([...pickChances(points, [3, 50, 121, 7], 'kmeans++', distanceOf({ centre }))]).toEqual(
      costs.map((cost) => cost / total),
    );
  });
});

test.each(['points', 'kmeans++'])('%s picks as often as its chances say', (method) => {
  const line = toPoints([[0], [1], [3], [4]]);
  const seconds = Array.from({ length: 4000 }, (_, seed) => start(method, 2, seed, 'mean', line).rows)
    .filter(([first]) => first === 0)
    .map(([, second]) => second);
  expect(seconds.length / 4000).toBeCloseTo(pickChances(line, [], method, 'euclidean')[0], 1);
  pickChances(line, [0], method, 'euclidean').forEach((chance, row) => {
    expect(seconds.filter((second) => second === row).length / seconds.length).toBeCloseTo(chance, 1);
  });
});

test('in many dimensions, where estimates sift the points, the chances are still exactly those of the costs', () => {
  const wide = randomRows(1, 300, 70, SHAPES.noise);
  const chosen = [3, 50, 121, 7];
  const costs = wide.map((row) => Math.min(...chosen.map((i) => plainCost(row, wide[i], 'mean'))));
  const total = costs.reduce((a, b) => a + b);
  expect([...pickChances(toPoints(wide), chosen, 'kmeans++', 'euclidean')]).toEqual(
    costs.map((cost) => cost / total),
  );
});
