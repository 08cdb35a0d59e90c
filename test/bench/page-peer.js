import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { median } from './report.js';

async function bundlePeer() {
  const entry = fileURLToPath(import.meta.resolve('regl-scatterplot/dist/regl-scatterplot.esm.js'));
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, name: 'reglScatterplot', formats: ['iife'] } },
  });
  return output[0].code;
}

/** Runs in the browser. Each frame gives every point another cluster, and lasts until it is on screen. */
async function timeFrames({ n, k, frames }) {
  const plot = reglScatterplot.default({
    canvas: document.querySelector('canvas'),
    width: 900,
    height: 900,
    performanceMode: true,
    pointSize: 1,
    colorBy: 'valueA',
    pointColor: Array.from({ length: k }, (_, cluster) => [cluster / k, 0.5, 1 - cluster / k, 1]),
  });
  const x = Float32Array.from({ length: n }, () => 2 * Math.random() - 1);
  const y = Float32Array.from({ length: n }, () => 2 * Math.random() - 1);
  await plot.draw({ x, y });
  // The points do not move, so the peer may keep its index of them.
  const spatialIndex = plot.get('spatialIndex');
  const context = document.querySelector('canvas').getContext('2d');
  const times = [];
  for (let frame = 0; frame < frames; frame++) {
    const valueA = Uint8Array.from(x, (_, point) => (point + frame) % k);
    const start = performance.now();
    await plot.draw({ x, y, valueA }, { spatialIndex, zDataType: 'categorical' });
    context.getImageData(0, 0, 1, 1);
    times.push(performance.now() - start);
  }
  return times;
}

/** regl-scatterplot's median time, in milliseconds, to recolour and draw `n` points on 900 × 900 pixels. */
export async function peerFrameTime(browser, n, k) {
  const page = await browser.newPage({ viewport: { width: 1400, height: 1100 } });
  await page.setContent('<canvas></canvas>');
  await page.addScriptTag({ content: await bundlePeer() });
  const times = await page.evaluate(timeFrames, { n, k, frames: 7 });
  await page.close();
  return median(times);
}
