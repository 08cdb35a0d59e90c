import fc from 'fast-check';
import { button, countDifferences, expect, open, stage, stagePixels, status, test } from '../support/page.ts';
import { expectOriginalPicture } from '../support/pictures.ts';

const ANNOTATED = 'data=blobs&k=5&overlays=regions,trails';

/** Runs in the page. It can hold back the worker's answers, and notes a checksum of every picture drawn. */
function watchAnswersAndPictures() {
  const watch = { held: null, pictures: [] };
  window.watch = watch;
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', (event) => {
        if (!watch.held || !event.isTrusted) return;
        event.stopImmediatePropagation();
        watch.held.push(() => this.dispatchEvent(new MessageEvent('message', { data: event.data })));
      });
    }
  };
  const { drawElements } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawElements = function (...args) {
    drawElements.apply(this, args);
    const { width, height } = this.canvas;
    const bytes = new Uint8Array(4 * width * height);
    this.readPixels(0, 0, width, height, this.RGBA, this.UNSIGNED_BYTE, bytes);
    watch.pictures.push(new Int32Array(bytes.buffer).reduce((sum, pixel) => (31 * sum + pixel) | 0));
  };
}

/** Runs in the page. Hands over the held answers in turn, with time for each to be drawn. */
async function releaseAnswers() {
  const frame = () => new Promise(requestAnimationFrame);
  await frame();
  watch.pictures = watch.pictures.slice(-1);
  while (watch.held.length > 0) {
    watch.held.shift()();
    await frame();
  }
  watch.held = null;
}

test('mashing the buttons never shows a frame of an outdated run', async ({ page, freshPage }) => {
  await page.addInitScript(watchAnswersAndPictures);
  await open(page, 'seed=1');
  await stagePixels(page);
  const names = fc.constantFrom('Step', 'Step', 'Back', 'Reset', 'New start', 'New data');
  const rounds = fc.sample(fc.array(names, { minLength: 6, maxLength: 6 }), { seed: 1, numRuns: 4 });
  for (const [round, presses] of rounds.entries()) {
    await page.evaluate(() => Object.assign(watch, { held: [] }));
    for (const name of ['Step', ...presses, round % 2 ? 'New start' : 'New data']) {
      await button(page, name).dispatchEvent('click');
    }
    await page.waitForFunction(() => watch.held.length > 2);
    await page.evaluate(releaseAnswers);
    await page.waitForFunction(() => new Set(watch.pictures).size > 1);
    await stagePixels(page);
    // The picture from before the presses, and the last run's start.
    expect(await page.evaluate(() => new Set(watch.pictures).size)).toBe(2);
  }

  const fresh = await freshPage();
  await open(fresh, new URL(page.url()).hash.slice(1));
  expect(countDifferences(await stagePixels(page), await stagePixels(fresh))).toBe(0);
});

const DEATHS = {
  'throws an uncaught error': () =>
    void setTimeout(() => {
      throw new Error('crash');
    }),
  'dies without a word': () => void setTimeout(() => self.close()),
};

for (const [manner, die] of Object.entries(DEATHS)) {
  test(`a worker that ${manner} is replaced at the same step`, async ({ page }) => {
    await open(page, 'seed=1&step=38', 'Iteration 19 · update');
    const before = await stagePixels(page);
    const [worker] = page.workers();
    await Promise.all([worker.waitForEvent('close'), worker.evaluate(die)]);
    await expect(status(page)).toContainText('Iteration 19 · update');
    expect(countDifferences(await stagePixels(page), before)).toBe(0);
    await button(page, 'Step').click();
    await expect(status(page)).toHaveText('Converged after 20 iterations');
    expectOriginalPicture(await stagePixels(page));
  });
}

test('a run plays on to its end when the worker dies halfway', async ({ page }) => {
  await open(page, 'seed=1&speed=medium');
  await button(page, 'Play').click();
  await expect(status(page)).toContainText('Iteration');
  await page.workers()[0].evaluate(DEATHS['dies without a word']);
  await page.getByLabel('Speed').selectOption('fastest');
  await expect(status(page)).toHaveText('Converged after 20 iterations');
  expectOriginalPicture(await stagePixels(page));
});

test('a lost WebGL context recovers at the same step, each time', async ({ page, faults }) => {
  await open(page, `${ANNOTATED}&step=3`, 'Iteration 2 · assign');
  const before = await stagePixels(page);
  for (let loss = 0; loss < 2; loss++) {
    await stage(page).evaluate((canvas) =>
      canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
    );
    await page.waitForFunction(
      () => document.querySelector('canvas')?.getContext('webgl2').isContextLost() === false,
    );
    expect(countDifferences(await stagePixels(page), before)).toBe(0);
  }
  await button(page, 'Step').click();
  await expect(status(page)).toContainText('Iteration 2 · update');
  expect(countDifferences(await stagePixels(page), before)).toBeGreaterThan(0);
  // The browser remarks on it when PixiJS gives up a context that is gone.
  expect(faults.splice(0).filter((fault) => !fault.endsWith('context already lost'))).toEqual([]);
});

test.describe('without WebGL', () => {
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return kind.startsWith('webgl') ? null : getContext.call(this, kind, options);
      };
    }),
  );

  test("the run plays to the original's picture", async ({ page }) => {
    await open(page, 'seed=1');
    await button(page, 'Play').click();
    await expect(status(page)).toContainText('Converged');
    expectOriginalPicture(await stagePixels(page));
  });

  test('many points, overlays and two runs look as they do with it', async ({ page, freshPage }) => {
    const hash = `${ANNOTATED}&n=200000&compare=farthest`;
    await open(page, `${hash}&step=2`, 'Iteration 1 · update');
    await stagePixels(page);
    await button(page, 'Step').click();
    await expect(status(page)).toContainText('Iteration 2');
    const withWebGl = await freshPage();
    await open(withWebGl, `${hash}&step=3`, 'Iteration 2');
    expect(countDifferences(await stagePixels(page), await stagePixels(withWebGl), 48)).toBeLessThan(500);
  });
});

test('a paused page does no work', async ({ page, context }) => {
  await open(page, `${ANNOTATED}&speed=slowest`);
  await button(page, 'Play').click();
  await expect(status(page)).toContainText('Iteration');
  await button(page, 'Pause').click();
  await stagePixels(page);

  const session = await context.newCDPSession(page);
  await session.send('Performance.enable');
  const work = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return metrics.filter(({ name }) => ['ScriptDuration', 'RecalcStyleCount', 'LayoutCount'].includes(name));
  };
  // Whatever the worker does, it does in slices, and looks at the clock between them.
  const looks = await page.workers()[0].evaluateHandle(() => {
    const looks = [];
    const now = performance.now.bind(performance);
    performance.now = () => looks[looks.push(now()) - 1];
    return looks;
  });
  // Time for the last glide and the address to catch up.
  await page.waitForTimeout(2500);
  await looks.evaluate((list) => list.splice(0));
  const before = await work();
  await page.waitForTimeout(2500);
  expect(before).toHaveLength(3);
  expect(await work()).toEqual(before);
  expect(await looks.jsonValue()).toEqual([]);
});
