import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { runnerImport } from 'vite';
import { printTable } from './report.js';

/** What a user would answer when the page asks. */
const ANSWERS = {
  'AirQualityUCI.csv': { sentinels: { '-200': true } },
  'AirQualityUCI-noheader.csv': { sentinels: { '-200': true } },
  'SSDSE-C-2025.sjis.csv': { encoding: 'Shift_JIS' },
};

async function source(path) {
  return (await runnerImport(fileURLToPath(new URL(path, import.meta.url)), { configFile: false })).module;
}

const json = (path) => JSON.parse(readFileSync(path, 'utf8'));

export function verdict(met) {
  if (!met) process.exitCode = 1;
  return met ? 'yes' : 'NO';
}

/** Reads each public file and compares it with what pandas and scikit-learn made of it. */
export async function checkFiles(folder) {
  const { read } = await source('../unit/data/table/reading.ts');
  await checkTables(join(folder, 'csv'), read);

  const sameCells = async (path) => {
    const { cells, table } = await read(readFileSync(path));
    const records = cells.map((row) =>
      Object.fromEntries(row.map((cell, i) => [table.columns[i].name, cell])),
    );
    return isDeepStrictEqual(records, json(path.replace(/csv$/, 'json')));
  };
  const samePoints = async (path) => {
    const text = readFileSync(path, 'utf8');
    const { points, questions } = await read(text);
    const plain = text
      .trim()
      .split('\n')
      .map((line) => line.trim().split(/\s+/).map(Number));
    return questions.length === 0 && isDeepStrictEqual(points, plain);
  };
  const rows = [];
  for (const [name, pattern, check] of [
    ['csv-spectrum', /\.csv$/, sameCells],
    ['sipu', /^\w+\.txt$/, samePoints],
  ]) {
    const files = readdirSync(join(folder, name)).filter((file) => pattern.test(file));
    const wrong = [];
    for (const file of files) if (!(await check(join(folder, name, file)))) wrong.push(file);
    rows.push([name, files.length, `${verdict(wrong.length === 0)} ${wrong.join(', ')}`.trim()]);
  }
  printTable('Other public files', ['Set', 'Files', 'Every cell as expected'], rows);
}

async function checkTables(folder, read) {
  const { standardise } = await source('../../src/data/prepare/scaling.ts');
  const { principalComponents } = await source('../../src/data/prepare/projection.ts');
  const { createScorer } = await source('../../src/kmeans/measure/choose-k.ts');
  const { finish } = await source('../../src/kmeans/work.ts');
  const expected = json(join(folder, 'expected.json'));
  // Two files hold the data of another, in a different form.
  expected['penguins_raw.csv'] = { ...expected['penguins.csv'], positions: [9, 10, 11, 12] };
  expected['AirQualityUCI-noheader.csv'] = { ...expected['AirQualityUCI.csv'], positions: [2, 12, 13] };
  const rows = [];
  for (const [name, want] of Object.entries(expected)) {
    const bytes = readFileSync(join(folder, name));
    const names = (await read(bytes, ANSWERS[name])).columns.map((column) => column.name);
    const chosen =
      want.positions ??
      (Array.isArray(want.columns) ? want.columns.map((column) => names.indexOf(column)) : null);
    const got = await read(bytes, ANSWERS[name], chosen);
    const { points } = standardise({
      values: Float64Array.from(got.points.flat()),
      count: got.rowsUsed,
      dimensions: got.chosen.length,
    });
    const score = finish(finish(createScorer(points, 1, { centre: 'mean', empty: 'farthest' }))(want.k));
    const excess = score.sse / want.sse - 1;
    const silhouette = Math.abs(score.silhouette - want.silhouette);
    const variance = Math.max(
      0,
      ...(points.dimensions < 3 ? [] : principalComponents(points).variance.slice(0, 2)).map((share, i) =>
        Math.abs(share - want.pcaVariance[i]),
      ),
    );
    // The silhouette can be compared only where the clusters are the same, which an equal SSE shows.
    const same = Math.abs(excess) < 1e-5;
    const counted =
      got.rowCount === want.rows && got.rowsUsed === want.rowsUsed && got.questions.length === 0;
    const met = counted && excess <= 0.001 && variance <= 0.001 && (!same || silhouette <= 0.001);
    rows.push([
      name,
      got.rowCount,
      got.rowsUsed,
      `${(100 * excess).toFixed(4)}%`,
      silhouette.toFixed(5) + (same ? '' : ' (other clusters)'),
      variance.toFixed(5),
      verdict(met),
    ]);
  }
  const header = ['File', 'Rows', 'Used', 'SSE above', 'Silhouette off by', 'Variance off by', 'Met'];
  printTable('Public tables, against pandas and scikit-learn', header, rows);
}
