import { button, countDifferences, expect, open, stage, stagePixels, test } from '../support/page.ts';
import { expectOriginalPicture, shrink } from '../support/pictures.ts';

test("the stage for seed 1 is the original's window", async ({ page }) => {
  await open(page, 'seed=1&step=end', 'Converged after 20 iterations');
  expectOriginalPicture(await stagePixels(page));
});

test('the stage scales down in a small window, and is whole again in a large one', async ({ page }) => {
  await open(page, 'seed=1&step=end', 'Converged');
  await page.setViewportSize({ width: 1366, height: 768 });
  await expect.poll(async () => (await stage(page).boundingBox())?.height).toBeLessThan(768);
  await stagePixels(page);
  await page.setViewportSize({ width: 1400, height: 1100 });
  await expect.poll(async () => (await stage(page).boundingBox())?.height).toBe(900);
  expectOriginalPicture(await stagePixels(page));
});

test.describe('on a dense screen', () => {
  test.use({ deviceScaleFactor: 2 });

  test('the same picture has a pixel for each device pixel', async ({ page }) => {
    await open(page, 'seed=1&step=end', 'Converged');
    await expect(stage(page)).toHaveJSProperty('width', 1800);
    expectOriginalPicture(shrink(await stagePixels(page), 2));
  });
});

test('a million points zoom and pan, and Fit brings back the first picture', async ({ page }) => {
  await open(page, 'data=blobs&n=1000000&k=16&step=6', 'Iteration 3');
  const fitted = await stagePixels(page);
  await button(page, 'Zoom in').click();
  const zoomed = await stagePixels(page);
  expect(countDifferences(zoomed, fitted)).toBeGreaterThan(100_000);
  await page.mouse.move(100, 100);
  await page.mouse.down();
  await page.mouse.move(300, 200, { steps: 3 });
  await page.mouse.up();
  expect(countDifferences(await stagePixels(page), zoomed)).toBeGreaterThan(100_000);
  await button(page, 'Fit').click();
  expect(countDifferences(await stagePixels(page), fitted)).toBe(0);
});
