import { kmeans, kmeansAsync, predict } from '../../lib/index.js';
import { toRows } from '../../lib/points.js';
import { flatPredict } from './engine-flat.js';
import { blobs } from './engine-inputs.js';
import { measure } from './engine-timing.js';
import { formatNumber, printTable, speedUp, wanted } from './report.js';

const PREDICT_COUNTS = [1, 100, 20_000];
const PREDICT_SHAPES = [
  [2, 4],
  [2, 16],
  [3, 256],
  [8, 8],
  [100, 50],
  [768, 100],
];

/** Points, dimensions, options. */
const ASYNC_CASES = [
  [1_000_000, 2, { k: 16 }],
  [1_000_000, 2, { k: 8, centre: 'median', init: 'kmeans++' }],
  [200_000, 8, { k: 8 }],
  [10_000, 784, { k: 50, distance: 'cosine' }],
];

/** The two take turns, and each keeps its best time, as a call can be as short as the timer's tick. */
function predictAgainstLoop(count, dimensions, k) {
  const all = blobs(count + k, dimensions, k);
  const values = all.slice(k * dimensions);
  const flat = Float64Array.from(all.subarray(0, k * dimensions));
  const centroids = toRows(flat, dimensions);
  const repeats = Math.ceil(1e6 / (count * (flat.length + 10) + 200));
  const calls = [() => predict(values, centroids), () => flatPredict(values, dimensions, flat)];
  const best = [Infinity, Infinity];
  for (const deadline = performance.now() + 400; performance.now() < deadline; ) {
    calls.forEach((call, i) => {
      const start = performance.now();
      for (let repeat = 0; repeat < repeats; repeat++) globalThis.kept = call();
      best[i] = Math.min(best[i], performance.now() - start);
    });
  }
  return speedUp(best[1], best[0]);
}

async function asyncRow([count, dimensions, settings]) {
  const values = blobs(count, dimensions, settings.k);
  const { ms } = measure(() => kmeans(values, { dimensions, ...settings }));
  const start = performance.now();
  let [last, longest] = [start, 0];
  const onProgress = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  };
  await kmeansAsync(values, { dimensions, ...settings, onProgress });
  const name = `${formatNumber(count)} × ${dimensions}, ${Object.entries(settings)
    .map((pair) => pair.join(' '))
    .join(', ')}`;
  return [name, ms, performance.now() - start, longest];
}

if (wanted('predict')) {
  printTable(
    'predict against a plain flat loop that checks nothing, as a speed-up',
    ['Dimensions, k', ...PREDICT_COUNTS.map((count) => `${formatNumber(count)} at a time`)],
    PREDICT_SHAPES.map(([dimensions, k]) => [
      `${dimensions}, ${k}`,
      ...PREDICT_COUNTS.map((count) => predictAgainstLoop(count, dimensions, k)),
    ]),
  );
}
if (wanted('async')) {
  const rows = [];
  for (const each of ASYNC_CASES) rows.push(await asyncRow(each));
  printTable('kmeansAsync, in ms', ['Input', 'kmeans', 'kmeansAsync', 'Longest block'], rows);
}
