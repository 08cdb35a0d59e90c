import { stat } from 'node:fs/promises';
import { launchSite } from '../support/site.js';
import { peerFrameTime } from './page-peer.js';
import { installProbe, memoryOf } from './page-probe.js';
import { formatNumber, median, printTable, speedUp, wanted } from './report.js';

const MILLION = 'data=blobs&n=1000000&k=16&seed=1';
const CASES = {
  '1M': MILLION,
  '1M, overlays': `${MILLION}&overlays=regions,trails,lines,switched`,
  '5M': 'data=blobs&n=5000000&k=16&seed=1',
};
const PLAYED_ITERATIONS = 50;
const RESETS = 100;

const site = await launchSite();

const press = (page, name) => page.getByRole('button', { name, exact: true }).dispatchEvent('click');
const until = (page, test, argument) =>
  page.waitForFunction(test, argument, { polling: 50, timeout: 120_000 });
const settle = (page) => until(page, () => !document.querySelector('[aria-busy=true]'));

async function open(hash) {
  const page = await site.browser.newPage({ viewport: { width: 1400, height: 1100 }, locale: 'en-US' });
  await page.addInitScript(installProbe);
  await page.goto(`${site.url}#${hash}`);
  await until(page, () => probe.pictures.length > 0);
  return page;
}

/** The pictures drawn during an action, and the longest main-thread task; browsers report those over 50 ms. */
async function during(page, action) {
  await page.evaluate(() => Object.assign(probe, { pictures: probe.pictures.slice(-1), longTasks: [] }));
  await action();
  await settle(page);
  const { pictures, longTasks } = await page.evaluate(() => probe);
  return { pictures: pictures.slice(1), longest: longTasks.length > 0 ? Math.max(...longTasks) : 'under 50' };
}

/** Plays from step 0. Only iterations that reached the screen count as shown. */
async function play(page, speed, iterations = PLAYED_ITERATIONS) {
  await press(page, 'Reset');
  await page.getByLabel('Speed').selectOption(speed);
  await until(page, () => probe.pictures.at(-1).iteration === 0);
  const { pictures, longest } = await during(page, async () => {
    await press(page, 'Play');
    await until(page, (last) => probe.pictures.at(-1).iteration >= last, iterations);
    await press(page, 'Pause');
  });
  const shown = new Set(pictures.map(({ iteration }) => iteration)).size;
  return { each: (pictures.at(-1).end - pictures[0].end) / (shown - 1), pictures, longest };
}

async function scrub(page) {
  const { x, y, width, height } = await page.getByRole('slider', { name: 'Timeline' }).boundingBox();
  await page.mouse.move(x + 5, y + height / 2);
  await page.mouse.down();
  for (const share of [0.95, 0.05, 0.6])
    await page.mouse.move(x + share * width, y + height / 2, { steps: 15 });
  await page.mouse.up();
}

async function zoomAndPan(page) {
  await page.mouse.move(500, 500);
  for (let notch = 0; notch < 24; notch++) await page.mouse.wheel(0, notch < 14 ? -200 : 200);
  await page.mouse.down();
  await page.mouse.move(700, 400, { steps: 10 });
  await page.mouse.up();
  // d3-zoom drops any click that comes after a drag and before the next timer.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  await press(page, 'Fit');
}

async function memoryAfterResets(page, resets) {
  for (let count = 0; count < resets; count++) {
    for (const name of ['Step', 'Reset']) await press(page, name);
  }
  await settle(page);
  // A glide holds the labels that it set out from until it ends.
  await until(page, () => performance.now() - probe.pictures.at(-1).end > 500);
  return memoryOf(page);
}

async function timeToConverge(hash) {
  const page = await open(`${hash}&step=end`);
  const [{ end, iteration }] = await page.evaluate(() => probe.pictures);
  await page.close();
  return { end, iteration };
}

async function measure(hash) {
  // Each play is on a fresh page, where the worker has yet to compute the run.
  const fresh = await open(hash);
  const firstTime = await fresh.evaluate(() => probe.pictures[0].end);
  const fastest = await play(fresh, 'fastest');
  await fresh.close();

  const page = await open(hash);
  const secondTime = await page.evaluate(() => probe.pictures[0].end);
  const paced = await play(page, 'original');
  const early = await memoryOf(page);
  const scrubbing = await during(page, () => scrub(page));
  const zooming = await during(page, () => zoomAndPan(page));
  await page.evaluate(() => Object.assign(probe, { finish: true }));
  const finished = await play(page, 'original', 20);
  await page.evaluate(() => Object.assign(probe, { finish: false }));

  await page.evaluate((end) => location.replace(end), `#${hash}&step=end`);
  await page.getByRole('status').getByText('Converged').waitFor({ timeout: 120_000 });
  const late = await memoryOf(page);
  const warm = await memoryAfterResets(page, 1);
  const afterResets = await memoryAfterResets(page, RESETS);
  await page.close();

  const converged = await timeToConverge(hash);
  return {
    'First picture, ms (the slower of two)': Math.max(firstTime, secondTime),
    'Play at the original pace, ms an iteration': paced.each,
    'Play at top speed, iterations shown a second': 1000 / fastest.each,
    'Recolour and draw a frame, ms': median(finished.pictures.map(({ duration }) => duration)),
    'Longest task: playing, ms': paced.longest,
    'Longest task: top speed, ms': fastest.longest,
    'Longest task: scrubbing, ms': scrubbing.longest,
    'Longest task: zooming, ms': zooming.longest,
    [`Memory at iteration ${PLAYED_ITERATIONS}, MB`]: early,
    'Memory at convergence, MB': late,
    'Memory after a reset, MB': warm,
    [`Memory after ${RESETS} more, MB`]: afterResets,
    'Opening the converged run, ms': converged.end,
    'Its iterations': converged.iteration,
  };
}

async function timeExport(page, name) {
  await page.getByRole('button', { name, exact: true }).waitFor();
  const start = performance.now();
  const [file] = await Promise.all([page.waitForEvent('download', { timeout: 120_000 }), press(page, name)]);
  return [performance.now() - start, (await stat(await file.path())).size / 1000];
}

const results = {};
for (const [name, hash] of Object.entries(CASES)) if (wanted(name)) results[name] = await measure(hash);
const columns = Object.values(results);
if (columns.length > 0) {
  const { '1M': one, '5M': five } = results;
  const growth = (row) => {
    const ratio = five?.[row] / one?.[row];
    return Number.isFinite(ratio) ? `${formatNumber(ratio)}×` : '';
  };
  printTable(
    `The page: blobs, k = 16, Chromium ${site.browser.version()} with software WebGL, 1400 × 1100`,
    ['', ...Object.keys(results), '5M ÷ 1M'],
    Object.keys(columns[0]).map((row) => [row, ...columns.map((column) => column[row]), growth(row)]),
  );
}

if (results['1M']) {
  const peer = await peerFrameTime(site.browser, 1_000_000, 16);
  const ours = results['1M']['Recolour and draw a frame, ms'];
  printTable(
    'Recolouring and drawing a million points, ms',
    ['', 'K-Means Live', 'regl-scatterplot', 'Faster by'],
    [['A frame', ours, peer, speedUp(peer, ours)]],
  );
}

if (wanted('export')) {
  const rows = [];
  for (const [name, hash] of Object.entries({
    "The original's run": 'seed=1',
    'A million points': MILLION,
  })) {
    const page = await open(`${hash}&step=end&panel=export`);
    const { iteration } = await page.evaluate(() => probe.pictures[0]);
    rows.push([
      name,
      iteration,
      ...(await timeExport(page, 'Export PNG')),
      ...(await timeExport(page, 'Export GIF')),
    ]);
    await page.close();
  }
  printTable('Exports', ['', 'Iterations', 'PNG, ms', 'PNG, KB', 'GIF, ms', 'GIF, KB'], rows);
}

await site.close();
